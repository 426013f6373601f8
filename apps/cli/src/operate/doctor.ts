import { ownDomains, type Settings } from '@postern/core/platform/settings';
import { type Environment, readEnvironment } from '../server/environment.ts';
import { openContext } from '../server/lifecycle.ts';
import { type Defer, withTeardown } from '../server/teardown.ts';
import { checkDomain } from './check-dns.ts';
import { checkApi, checkImap, checkNtfy, checkRelay } from './check-services.ts';
import { checkDatabase, checkQueue } from './check-stores.ts';
import { type Finding, fail, reasonOf, skip } from './finding.ts';
import { connect, instanceSettings, reachDatabase } from './reach-database.ts';

/** Runs every check at once and prints them in order. The exit code is 1 if any fails. */
export function doctor(): Promise<void> {
  return withTeardown(async (defer) => {
    const environment = await readEnvironment();
    const settings = instanceSettings(environment);
    const opening = openExisting(environment, settings, defer);
    const databaseFix = 'Check DATABASE_URL (or DATA_DIR) and TASK_SIGNING_SECRET, and that PostgreSQL is running.';
    const queueFailed = (error: unknown) =>
      fail(reasonOf(error), "The queue's store refused a job; check its memory and disk.");
    const checks: [string, Promise<Finding>][] = [
      ['database', opening.then(checkDatabase).catch((error) => fail(reasonOf(error), databaseFix))],
      ['queue', opening.then(checkQueue, () => skip('it needs the database')).catch(queueFailed)],
      ['API', checkApi(settings)],
      ['IMAP', checkImap(settings)],
      ['relay', checkRelay(settings)],
      ['ntfy', checkNtfy(settings)],
      ...ownDomains(settings).flatMap((domain) => checkDomain(settings, domain)),
    ];

    const width = Math.max(...checks.map(([name]) => name.length));
    for (const [name, check] of checks) {
      const finding = await check;
      // Details quote other servers, which must not get to steer the terminal.
      const line = (label: string, text: string) =>
        console.log(`${label.padEnd(width + 8)}${text.replace(/\p{Cc}+/gu, ' ').trim()}`);
      line(`${finding.status.padEnd(6)}${name}`, finding.detail);
      if ('fix' in finding) line('', `Fix: ${finding.fix}`);
      if (finding.status === 'fail') process.exitCode = 1;
    }
  });
}

/** A mistyped DATABASE_URL is reported, not set up. */
async function openExisting(environment: Environment, settings: Settings, defer: Defer) {
  const DATABASE_URL = await reachDatabase(environment, settings, defer);
  const sql = await connect(DATABASE_URL, defer);
  const found = await sql`select where to_regclass('instance') is not null`;
  if (found.count === 0) throw new Error('it has no Postern tables; "postern migrate" creates them');
  return openContext({ ...settings, DATABASE_URL, LOG_LEVEL: 'silent' }, defer);
}
