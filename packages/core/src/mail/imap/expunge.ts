import { addMs, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';

const BATCH = 500;

/** Hands `expunge` a batch of the UIDs that are past retention, then forgets them. Says whether there may be more. */
export async function expungeExpired(
  { sql, settings, clock }: Context,
  generation: number,
  expunge: (uids: number[]) => Promise<void>,
): Promise<boolean> {
  if (settings.RETENTION_DAYS === 0) return false;
  const expired = await sql<{ uid: number }[]>`
    select uid from imap_messages
    where generation = ${generation} and expungeable and first_read_at < ${addMs(clock.now(), -settings.RETENTION_DAYS * DAY)}
    limit ${BATCH}`;
  if (expired.length === 0) return false;
  const uids = expired.map((row) => row.uid);
  await expunge(uids);
  await sql`delete from imap_messages where generation = ${generation} and uid = any(${uids})`;
  return uids.length === BATCH;
}
