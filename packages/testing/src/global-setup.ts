import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { REPOSITORY } from './dist.ts';
import { createTemplate, startTestRunPostgres } from './services/postgres.ts';

/** Builds the server and starts the one PostgreSQL in which every test file gets a database of its own. */
export default async function setUp(): Promise<() => Promise<void>> {
  const [server] = await Promise.all([
    startTestRunPostgres(),
    promisify(execFile)(process.execPath, ['--import', 'tsx', 'infra/build.ts'], { cwd: REPOSITORY }),
  ]);
  await createTemplate(server.url);
  process.env.POSTERN_TEST_POSTGRES = server.url;
  return () => server.stop();
}
