import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Sql } from '@postern/core/platform/database';
import { StartupError } from '@postern/core/platform/errors';
import { majorVersionOf, POSTGRES } from '@postern/host/postgres-programs';
import { findCopies } from '@postern/host/programs';

/** Starts `pg_dump` or `pg_restore` on a database, in the version nearest the server's that is not older. */
export async function startPostgresTool(name: 'pg_dump' | 'pg_restore', sql: Sql, databaseUrl: string, args: string[]) {
  const [{ major }] = await sql<
    [{ major: number }]
  >`select current_setting('server_version_num')::int / 10000 as major`;
  const [program] = findCopies({
    ...POSTGRES,
    executables: [name],
    accepts: (path) => majorVersionOf(path) >= major,
  }).sort((a, b) => majorVersionOf(a) - majorVersionOf(b));
  if (!program) {
    throw new StartupError(
      `${name} ${major} or newer is needed. On Debian: apt-get install postgresql-client-${major}`,
    );
  }

  // Every user of the machine can read a command line.
  const url = new URL(databaseUrl);
  const password = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  url.password = '';
  url.search = url.search.replace(/(?<=[?&])password=[^&]*&?/, '');
  const child = spawn(program, [...args, '--no-owner', '--no-privileges', '--no-password', `--dbname=${url}`], {
    env: { ...process.env, ...(password && { PGPASSWORD: password }) },
  });
  const finished = Promise.all([text(child.stderr), once(child, 'close')]).then(([complaints, [exitCode]]) => {
    if (exitCode !== 0) throw new StartupError(complaints.trim().split('\n')[0] || `${name} was interrupted.`);
  });
  return { stdin: child.stdin, stdout: child.stdout, finished };
}
