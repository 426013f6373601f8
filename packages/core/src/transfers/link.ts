import { DAY } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import { sha256 } from '../platform/ids.ts';
import { requireLive, type SentTransfer, selectFiles, selectTransfers } from './find.ts';
import type { Recipient, StoredFile } from './tables.ts';

/** What one person's link leads to. Holding it is not enough to download: that takes a pass, which a code earns. */
export interface Link {
  transfer: SentTransfer;
  recipient: Recipient;
  files: StoredFile[];
}

export const PASS_MS = DAY;
const PURPOSE = 'transfer pass';

export const linkPath = (token: string) => `/t/${token}`;

export async function openLink(ctx: Context, token: string): Promise<Link> {
  const { sql } = ctx;
  const [recipient] = await sql<Recipient[]>`select * from transfer_recipients where link_hash = ${sha256(token)}`;
  if (!recipient) throw notFound();
  const [[transfer], files] = await sql.batch([
    selectTransfers(ctx, sql`transfers.id = ${recipient.transferId}`),
    selectFiles(sql, [recipient.transferId]),
  ]);
  if (!transfer) throw notFound();
  requireLive(transfer, ctx.clock.now());
  return { transfer, recipient, files };
}

export function issuePass({ keys, clock }: Context, { recipient }: Link): string {
  const until = clock.now().getTime() + PASS_MS;
  return `${until}.${keys.sign(PURPOSE, `${recipient.linkHash} ${until}`)}`;
}

export function isValidPass({ keys, clock }: Context, { recipient }: Link, pass = ''): boolean {
  const [until, signature = ''] = pass.split('.');
  return Number(until) > clock.now().getTime() && keys.verify(PURPOSE, `${recipient.linkHash} ${until}`, signature);
}
