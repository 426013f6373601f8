import { openMailbox } from '@postern/core/access/mailbox';
import { type MailFile, readAttachment, readRawMail } from '@postern/core/mail/files';
import { messageRef } from '@postern/core/mail/read';
import { z } from 'zod';
import { downloadHeaders } from './download.ts';
import { rawRoute } from './raw-route.ts';

const download = ({ filename, contentType, content }: MailFile) =>
  new Response(content, { headers: downloadHeaders(filename, contentType) });

export const rawMessage = rawRoute({
  id: 'getRawMessage',
  method: 'GET',
  path: '/v1/messages/:id/raw',
  summary: 'Download a message as it arrived',
  access: 'read:messages',
  input: z.strictObject(messageRef),
  produces: 'message/rfc822',
  errors: { 404: ['not_found'] },
  async respond(ctx, { id, address }, { caller }) {
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    return download(await readRawMail(ctx.sql, mailbox.id, id));
  },
});

export const attachment = rawRoute({
  id: 'getAttachment',
  method: 'GET',
  path: '/v1/messages/:id/attachments/:attachmentId',
  summary: 'Download an attachment',
  access: 'read:messages',
  input: z.strictObject({ ...messageRef, attachmentId: z.string().max(64) }),
  produces: 'application/octet-stream',
  errors: { 404: ['not_found'] },
  async respond(ctx, { id, address, attachmentId }, { caller }) {
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    return download(await readAttachment(ctx.sql, mailbox.id, id, attachmentId));
  },
});
