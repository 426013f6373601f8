import { domainOf, localpartOf, mailboxAddress } from '../../identities/address.ts';
import type { Identity } from '../../identities/tables.ts';
import type { Sql } from '../../platform/database.ts';
import { ApiError, forbidden } from '../../platform/errors.ts';
import type { Policy } from './tables.ts';

export type BindingPolicy = Policy & { address: string };

export const QUARANTINE_REASONS = ['blocked', 'not_allowed', 'unauthenticated'] as const;

/** The policies that bind each address, its own first. A parent's binds its children, or a child would be a way round it. */
export const selectPolicies = (sql: Sql, addresses: string[]) => sql<BindingPolicy[]>`
  select i.address, p.* from identities i, lateral (
    select * from mail_policies where identity_id = any(array[i.id, i.parent_id]) offset 0) p
  where i.address = any(${addresses}) order by p.identity_id desc`;

export const policiesFor = (policies: BindingPolicy[], address: string) =>
  policies.filter((policy) => policy.address === address);

/** An entry names an address, with any `+tag` on it, or exactly one domain. */
function isListed(entries: string[], address: string): boolean {
  const plain = address.replace(/\.$/, '');
  return [plain, mailboxAddress(plain), `@${domainOf(plain)}`].some((form) => entries.includes(form));
}

/** Why mail from this sender stays out of the inbox, or nothing when it may come in. */
export function quarantineReason(
  policies: Policy[],
  from: string | null | undefined,
  authenticated: boolean,
): (typeof QUARANTINE_REASONS)[number] | undefined {
  for (const { allowFrom, blockFrom } of policies) {
    if (from && blockFrom && isListed(blockFrom, from)) return 'blocked';
    if (allowFrom && !(from && isListed(allowFrom, from))) return 'not_allowed';
    if (allowFrom && !authenticated) return 'unauthenticated';
  }
  return undefined;
}

function allows({ allowTo }: Policy, address: string): boolean {
  if (!allowTo) return true;
  // RFC 1123 5.2.16: a mail server may pass `user%elsewhere@host` and `elsewhere!user@host` on to elsewhere.
  return /[%!]/.test(localpartOf(address)) ? allowTo.includes(address) : isListed(allowTo, address);
}

export function requireAllowedRecipients(policies: Policy[], addresses: string[]): void {
  const recipients = addresses.filter((address) => !policies.every((policy) => allows(policy, address)));
  if (recipients.length > 0) throw new ApiError(403, 'recipient_not_allowed', { recipients });
}

/** For what one identity hands another outside mail, such as a task: both policies must let it pass. */
export async function requireMayContact(sql: Sql, from: Identity, to: Identity): Promise<void> {
  const policies = await selectPolicies(sql, [from.address, to.address]);
  requireAllowedRecipients(policiesFor(policies, from.address), [to.address]);
  if (quarantineReason(policiesFor(policies, to.address), from.address, true)) {
    throw forbidden("the recipient's policy does not admit this sender");
  }
}

/** The sender's half of `requireMayContact`. */
export async function requireMayWrite(sql: Sql, from: Identity, to: Identity): Promise<void> {
  requireAllowedRecipients(await selectPolicies(sql, [from.address]), [to.address]);
}

/** Refuses to ask for an answer that the asker's own policy would keep out. */
export async function requireMayHear(sql: Sql, asker: Identity, asked: Identity): Promise<void> {
  if (quarantineReason(await selectPolicies(sql, [asker.address]), asked.address, true)) {
    throw forbidden("your policy does not admit the recipient's answer");
  }
}
