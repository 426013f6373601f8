import { openMailbox } from '@postern/core/access/mailbox';
import { type MailFile, openAttachment, openRawMail } from '@postern/core/mail/files';
import { messageRef } from '@postern/core/mail/read';
import type { Context } from '@postern/core/platform/context';
import { ApiError } from '@postern/core/platform/errors';
import { z } from 'zod';
import { downloadHeaders } from './download.ts';
import { rawRoute } from './raw-route.ts';
import type { Request } from './request.ts';
import { holdUntilAnswered } from './response-end.ts';

async function download(ctx: Context, c: Request, { filename, contentType, size, read }: MailFile) {
  await holdUntilAnswered(ctx, c.env, 'downloads').grow(size);
  if (c.env.incoming.socket.destroyed) throw new ApiError(499, 'client_closed_request');
  return new Response(await read(0, size), { headers: downloadHeaders(filename, contentType) });
}

export const rawMessage = rawRoute({
  id: 'getRawMessage',
  method: 'GET',
  path: '/v1/messages/:id/raw',
  summary: 'Download a message as it arrived',
  access: 'read:messages',
  input: z.strictObject(messageRef),
  produces: 'message/rfc822',
  errors: { 404: ['not_found'] },
  async respond(ctx, { id, address }, { caller }, c) {
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    return download(ctx, c, await openRawMail(ctx.sql, mailbox.id, id));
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
  async respond(ctx, { id, address, attachmentId }, { caller }, c) {
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    return download(ctx, c, await openAttachment(ctx.sql, mailbox.id, id, attachmentId));
  },
});
