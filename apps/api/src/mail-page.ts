import { openMailbox } from '@postern/core/access/mailbox';
import { messageRef } from '@postern/core/mail/read';
import { readMailPage } from '@postern/core/operator/mail-page';
import { z } from 'zod';
import { rawRoute } from './raw-route.ts';

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  // No script can run, so sharing the origin only lets the dashboard measure the page's height.
  'Content-Security-Policy':
    "sandbox allow-same-origin allow-popups allow-popups-to-escape-sandbox; default-src 'none'; img-src data:; " +
    "style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'; frame-ancestors 'self'",
  'X-Frame-Options': 'SAMEORIGIN',
  'X-Content-Type-Options': 'nosniff',
  'X-DNS-Prefetch-Control': 'off',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

export const messagePage = rawRoute({
  id: 'getMessagePage',
  method: 'GET',
  path: '/v1/messages/:id/page',
  summary: 'Show a message as a safe page',
  description: 'Sanitised HTML with its inline images, under a policy that runs no script and loads nothing.',
  access: 'read:messages',
  input: z.strictObject(messageRef),
  produces: 'text/html',
  errors: { 404: ['not_found'] },
  async respond(ctx, { id, address }, call) {
    const mailbox = await openMailbox(ctx, call.caller, address, 'read');
    return new Response(await readMailPage(ctx.sql, call, mailbox.id, id), { headers: HEADERS });
  },
});
