import { IDLE_TRANSACTION_MS, openDatabase } from './database.ts';
import type { Logger } from './log.ts';

/**
 * Ends the sessions of Postern processes that froze or were cut off while holding locks. PostgreSQL's own timeout runs
 * only between round trips: halfway through a large batch or answer, it waits for its client for ever. Returns a
 * function that stops watching.
 */
export function endStalledSessions(url: string, log: Logger): () => Promise<void> {
  // Not the pool, which fills up with queries that wait for those very locks.
  const sql = openDatabase(url, 1);
  let looking = false;

  async function look(): Promise<void> {
    if (looking) return;
    looking = true;
    try {
      const { count } = await sql`
        select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and usename = current_user
          and application_name = current_setting('application_name')
          and state = 'active' and wait_event_type = 'Client'
          and state_change < clock_timestamp() - ${IDLE_TRANSACTION_MS} * interval '1 ms'
          and (backend_xid is not null or pid in (select pid from pg_locks where locktype = 'advisory'))`;
      if (count > 0) log.warn({ count }, 'ended database sessions of a stalled process');
    } catch (err) {
      log.debug({ err }, 'could not look for stalled database sessions');
    }
    looking = false;
  }

  const timer = setInterval(look, IDLE_TRANSACTION_MS / 2).unref();
  return () => {
    clearInterval(timer);
    return sql.end({ timeout: 0 });
  };
}
