import { messageIds } from './headers.ts';
import type { BouncedRecipient, BounceReport, ParsedAttachment } from './parsed-mail.ts';
import { storableLine } from './storable.ts';

const MAX_REPORT_BYTES = 262_144;
const MAX_RECIPIENTS = 200;

/** RFC 3464 2 and, for addresses beyond ASCII, RFC 6533 6. */
const STATUS_PART = /^message\/(?:global-)?delivery-status$/;
const RETURNED_PART = /^(?:message\/(?:rfc822|global|global-headers|rfc822-headers)|text\/rfc822-headers)$/;

/** The delivery status notification among a mail's parts, if there is one. */
export function readBounce(parts: ParsedAttachment[]): BounceReport | null {
  const status = parts.find(({ contentType }) => STATUS_PART.test(contentType));
  if (!status) return null;
  const recipients = fieldGroups(status).flatMap(readRecipient).slice(0, MAX_RECIPIENTS);
  if (recipients.length === 0) return null;
  const returned = parts.find(({ contentType }) => RETURNED_PART.test(contentType));
  const returnedHeaders = (returned && fieldGroups(returned)[0]) ?? '';
  return { originalMessageId: messageIds(field(returnedHeaders, 'message-id'))[0] ?? null, recipients };
}

/** RFC 3464 2.1: groups of header-like fields, with a blank line between groups. */
function fieldGroups({ content }: ParsedAttachment): string[] {
  return new TextDecoder()
    .decode(content.subarray(0, MAX_REPORT_BYTES))
    .trimStart()
    .replace(/\r?\n[ \t]+(?=\S)/g, ' ')
    .split(/\n[ \t\r]*\n/);
}

function field(group: string, name: string): string | null {
  const value = new RegExp(`^${name}[ \\t]*:(.*)`, 'im').exec(group)?.[1];
  return value === undefined ? null : storableLine(value, 1000);
}

function readRecipient(group: string): BouncedRecipient[] {
  // RFC 3464 2.3.1: the original recipient is the address the sender wrote, before any forwarding.
  const address = [field(group, 'original-recipient'), field(group, 'final-recipient')]
    .map((value) => /[^\s<>;]{1,64}@[^\s<>;]{1,255}/.exec(value ?? '')?.[0])
    .find(Boolean);
  const action = /[a-z]{1,20}/i.exec(field(group, 'action') ?? '')?.[0];
  if (!address || !action) return [];
  return [
    {
      address: address.toLowerCase().toWellFormed(),
      action: action.toLowerCase(),
      status: /[245]\.\d{1,3}\.\d{1,3}/.exec(field(group, 'status') ?? '')?.[0] ?? '',
      diagnostic: field(group, 'diagnostic-code')?.replace(/^[\w-]+\s*;\s*/, '') || null,
    },
  ];
}
