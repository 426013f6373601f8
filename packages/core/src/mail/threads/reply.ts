import { z } from 'zod';
import { openMailbox } from '../../access/mailbox.ts';
import { mailboxAddress } from '../../identities/address.ts';
import { holdsScope } from '../../identities/scopes.ts';
import { type Call, operation } from '../../operations/operation.ts';
import type { Context } from '../../platform/context.ts';
import { ApiError, forbidden } from '../../platform/errors.ts';
import { holdMemory } from '../../platform/memory.ts';
import { readStoredFiles } from '../files.ts';
import { requireWithinSize } from '../outbound/prepare.ts';
import { contentFields, MAX_RECIPIENTS, recipientSchema, SENDING, toSchema } from '../outbound/schemas.ts';
import { sendOnRequest } from '../outbound/send.ts';
import { MAX_SUBJECT } from '../parse/parsed-mail.ts';
import { clip } from '../parse/storable.ts';
import { messageRef, requireMessage } from '../read.ts';
import { RAW } from '../tables.ts';
import type { FullRow } from '../view.ts';
import { isForwardSubject, withoutReplyPrefix } from './subject.ts';

async function openOriginal(ctx: Context, call: Call, address: string, id: string) {
  const { caller } = call;
  // Both routes show the original's words, so a token that may only send must not use them.
  if (caller.kind === 'identity' && !holdsScope(caller.identity.scopes, 'read:messages')) {
    throw forbidden('insufficient_scope');
  }
  const sender = await openMailbox(ctx, caller, address, 'send');
  return { sender, original: await requireMessage(ctx.sql, call, sender.id, id) };
}

const prefixed = (prefix: string, subject: string) => clip(`${prefix} ${subject}`, MAX_SUBJECT).trim();

/** RFC 5322 3.6.4: the parent's References, or else its In-Reply-To, and then its own id. */
function referencesTo({ details, messageId }: FullRow): string[] {
  const earlier = details.references.length > 0 ? details.references : [details.inReplyTo];
  return [...earlier, messageId].filter((id) => id !== null);
}

/** RFC 5322 3.6.3. A reply to one's own sent mail goes to those it went to. */
function replyRecipients(self: string, { details, folder }: FullRow, all: boolean) {
  const usable = (addresses: (string | undefined)[]) =>
    addresses.flatMap((address) => recipientSchema.safeParse(address).data ?? []);
  const author = details.replyTo.length > 0 ? details.replyTo : [details.from?.address];
  const to = usable(folder === 'sent' ? details.to : author);
  if (to.length === 0) throw new ApiError(422, 'no_reply_address', { message: 'The mail names nobody to answer.' });
  const others = all ? usable([...details.to, ...details.cc]) : [];
  return { to, cc: others.filter((address) => mailboxAddress(address) !== self && !to.includes(address)) };
}

export const replyToMessage = operation({
  ...SENDING,
  id: 'replyToMessage',
  path: '/v1/messages/:id/reply',
  summary: 'Reply to a message',
  description: 'The server writes the recipients, the subject and the threading headers, and answers as a send does.',
  input: z.strictObject({
    ...messageRef,
    ...contentFields,
    all: z.boolean().default(false).describe('Also write to everyone in To and Cc.'),
    force: z.boolean().default(false).describe('Reply even though the mail is `automated`.'),
  }),
  errors: {
    ...SENDING.errors,
    404: ['not_found'],
    409: [...SENDING.errors[409], 'automated_message'],
    422: [...SENDING.errors[422], 'no_reply_address', 'too_many_recipients'],
  },
  async handler(ctx, input, call) {
    const { id, address, all, force, cc = [], ...content } = input;
    const { sender, original } = await openOriginal(ctx, call, address, id);
    if (original.automated && original.folder === 'inbox' && !force) {
      throw new ApiError(409, 'automated_message', {
        message:
          'This mail came from a machine (a list, a bounce, an auto-reply or a no-reply sender). Set force to answer it.',
      });
    }
    const recipients = replyRecipients(sender.address, original, all);
    if (Math.max(recipients.to.length, recipients.cc.length) > MAX_RECIPIENTS) {
      throw new ApiError(422, 'too_many_recipients', { limit: MAX_RECIPIENTS });
    }
    return sendOnRequest(ctx, call, ['replyToMessage', input], sender, {
      ...content,
      to: recipients.to,
      cc: [...recipients.cc, ...cc],
      subject: prefixed('Re:', withoutReplyPrefix(original.subject)),
      inReplyTo: original.messageId ?? undefined,
      references: referencesTo(original),
      // The subject is the original's.
      untrusted: original.source === 'external',
      continues: { threadId: original.threadId, correspondent: original.details.from?.address },
    });
  },
});

const SLICE = 65_536;

/** In slices, since a large mail full of brackets would outgrow the heap before it could be refused. */
function escapeHtml(text: string): string {
  let escaped = '';
  for (let start = 0; start < text.length; start += SLICE) {
    escaped += text.slice(start, start + SLICE).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    requireWithinSize(text.length + escaped.length);
  }
  return escaped;
}

const asHtml = (text: string) => `<div style="white-space:pre-wrap">${escapeHtml(text)}</div>`;

function forwardedBody(original: FullRow, note: string, noteHtml: string | undefined) {
  const heading = [
    '---------- Forwarded message ----------',
    `From: ${original.fromText}`,
    `Date: ${original.date.toUTCString()}`,
    `Subject: ${original.subject}`,
    `To: ${original.toText}`,
  ].join('\n');
  const text = [note, heading, original.text].filter(Boolean).join('\n\n');
  if (original.html === null && noteHtml === undefined) return { text };
  return {
    text,
    html: [noteHtml ?? asHtml(note), asHtml(heading), original.html ?? asHtml(original.text)].join('<br>'),
  };
}

async function attachmentsOf({ sql }: Context, { contentId, details }: FullRow) {
  // A mail that could not be read goes whole, rather than as an empty forward.
  if (details.fault) {
    const [content] = await readStoredFiles(sql, contentId, [RAW]);
    return [{ filename: 'forwarded.eml', contentType: 'application/octet-stream', content }];
  }
  const files = await readStoredFiles(sql, contentId, [...details.attachments.keys()]);
  return files.map((content, position) => {
    const file = details.attachments[position];
    return {
      content,
      filename: file?.filename ?? undefined,
      contentType: file?.contentType,
      cid: file?.contentId ?? undefined,
    };
  });
}

export const forwardMessage = operation({
  ...SENDING,
  id: 'forwardMessage',
  path: '/v1/messages/:id/forward',
  summary: 'Forward a message',
  description: 'Its attachments go with it. Outside mail stays `external` for local recipients.',
  input: z.strictObject({
    ...messageRef,
    ...contentFields,
    to: toSchema,
    text: contentFields.text.default('').describe('A note above the forwarded mail.'),
  }),
  errors: { ...SENDING.errors, 404: ['not_found'] },
  async handler(ctx, input, call) {
    const { id, address, text, html, attachments = [], ...recipients } = input;
    const { sender, original } = await openOriginal(ctx, call, address, id);
    const forwardedBefore = isForwardSubject(original.subject);
    // A small request, but the whole mail comes into memory.
    const hold = holdMemory(ctx, 'forwards');
    try {
      await hold.grow(original.details.sizeBytes);
      return await sendOnRequest(ctx, call, ['forwardMessage', input], sender, {
        ...recipients,
        ...forwardedBody(original, text, html),
        subject: prefixed(forwardedBefore ? '' : 'Fwd:', original.subject),
        references: referencesTo(original),
        attachments: [...(await attachmentsOf(ctx, original)), ...attachments],
        untrusted: original.source === 'external',
        // Forwarding what was itself forwarded is how mail goes round a ring of agents.
        continues: {
          threadId: original.threadId,
          correspondent: forwardedBefore ? original.details.from?.address : undefined,
        },
      });
    } finally {
      hold.release();
    }
  },
});
