import { isOwnDomain, mailboxAddress } from '../../identities/address.ts';
import { isLive } from '../../identities/find.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Recipient } from './tables.ts';

/** Which recipients have a mailbox here (`delivered`) and which need the relay (`queued`). One dead end refuses all. */
export async function routeRecipients(tx: Transaction, addresses: string[]): Promise<Recipient[]> {
  const { sql } = tx;
  const { settings } = tx.ctx;
  const [mailboxes, suppressed] = await sql.batch([
    sql<{ address: string }[]>`
      select address from identities where address = any(${addresses.map(mailboxAddress)}) and ${isLive(sql, tx.now)}`,
    sql<{ address: string }[]>`select address from suppressions where address = any(${addresses})`,
  ]);
  const local = new Set(mailboxes.map(({ address }) => address));
  const outside = addresses.filter((address) => !local.has(mailboxAddress(address)));

  if (!settings.SMTP_HOST && outside.length > 0) {
    const recipients = outside.filter((address) => isOwnDomain(settings, address));
    if (recipients.length > 0) throw new ApiError(422, 'unknown_recipient', { recipients });
    throw new ApiError(503, 'smtp_not_configured', { message: 'Mail to the outside needs a relay: set SMTP_HOST.' });
  }
  const recipients = suppressed.map(({ address }) => address).filter((address) => outside.includes(address));
  if (recipients.length > 0) {
    throw new ApiError(422, 'recipient_suppressed', {
      message: 'Earlier mail to these addresses bounced for good. An admin can clear the suppression.',
      recipients,
    });
  }
  return addresses.map((address) => ({ address, status: outside.includes(address) ? 'queued' : 'delivered' }));
}
