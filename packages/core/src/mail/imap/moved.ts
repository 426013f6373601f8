import type { Context } from '../../platform/context.ts';
import { sha256 } from '../../platform/ids.ts';

/**
 * A mail can come back under a new UID and the same UIDVALIDITY: someone moved it out and in again, or the server lost
 * its list of UIDs. If the UID that its bytes were read under is gone, that record is filed under an earlier numbering,
 * where it answers for the mail. If it is still there, these are two mails.
 */
export async function recogniseMovedMail(
  { sql }: Context,
  generation: number,
  fetched: Map<number, Buffer>,
  stillThere: (uids: number[]) => Promise<number[]>,
): Promise<void> {
  const twins = await sql<{ uid: number }[]>`
    select uid from imap_messages
    where fingerprint = any(${[...fetched.values()].map((raw) => sha256(raw))}) and generation = ${generation}
      and uid <> all(${[...fetched.keys()]}::int8[])`;
  if (twins.length === 0) return;
  const uids = twins.map(({ uid }) => uid);
  await sql`
    update imap_messages set generation = -generation
    where generation = ${generation} and uid = any(${uids}::int8[]) and uid <> all(${await stillThere(uids)}::int8[])`;
}
