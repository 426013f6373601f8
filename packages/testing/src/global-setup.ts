import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { REPOSITORY } from './dist.ts';
import { createTemplate, startTestRunPostgres } from './services/postgres.ts';

/** Builds the server and the dashboard, and starts the one PostgreSQL in which every test file gets a database of its own. */
export default async function setUp(): Promise<() => Promise<void>> {
  await promisify(execFile)('npm', ['run', 'build'], { cwd: REPOSITORY });
  const server = await startTestRunPostgres();
  await createTemplate(server.url).catch((error) => server.stop().then(() => Promise.reject(error)));
  process.env.POSTERN_TEST_POSTGRES = server.url;
  return () => server.stop();
}
