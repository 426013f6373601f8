import { toApiError } from '@postern/core/operations/run';
import { MINUTE, SECOND } from '@postern/core/platform/clock';
import type { Context } from '@postern/core/platform/context';
import { notFound } from '@postern/core/platform/errors';
import { spend } from '@postern/core/platform/rate-limit';
import { publicUrl } from '@postern/core/platform/settings';
import { redeemCode, sendCode } from '@postern/core/transfers/codes';
import { issuePass, isValidPass, type Link, linkPath, openLink, PASS_MS } from '@postern/core/transfers/link';
import { getCookie } from 'hono/cookie';
import { serialize } from 'hono/utils/cookie';
import { type App, clientIp, type Request, readBody } from '../request.ts';
import { fileResponse } from './file-response.ts';
import { codePage, codeProblem, filesPage, noticePage, welcomePage } from './page-views.ts';

const COOKIE = 'postern_transfer';
const MAX_FORM_BYTES = 1024;

const goTo = (path: string, headers?: Record<string, string>) =>
  new Response(null, { status: 303, headers: { 'Cache-Control': 'no-store', Location: path, ...headers } });

type Step = (c: Request, link: Link, path: string) => Response | Promise<Response>;

/** The page behind the link in a person's mail. No GET sends or spends a code, so link scanners change nothing. */
export function mountTransferPage(app: App, ctx: Context): void {
  const hasPass = (c: Request, link: Link) => isValidPass(ctx, link, getCookie(c, COOKIE));

  function route(method: 'GET' | 'POST', rest: string, step: Step): void {
    app.on(method, linkPath(':token') + rest, async (c) => {
      const token = c.req.param('token') ?? '';
      const path = linkPath(token);
      let link: Link | undefined;
      try {
        link = await openLink(ctx, token);
        if (!hasPass(c, link)) {
          const limit = ctx.settings.TRANSFER_PUBLIC_RATE_PER_MIN;
          await spend(ctx, { key: `transfer-page:${clientIp(ctx, c)}`, limit, windowMs: MINUTE });
        }
        return await step(c, link, path);
      } catch (error) {
        const { message, status, fields } = toApiError(ctx, error);
        const problem = codeProblem(message, fields);
        const page = await (link && problem ? codePage(link, path, problem, status) : noticePage(message, status));
        if (fields.retryAfterSec !== undefined) page.headers.set('Retry-After', String(fields.retryAfterSec));
        return page;
      }
    });
  }

  route('GET', '', (c, link, path) => (hasPass(c, link) ? filesPage : welcomePage)(link, path));

  route('POST', '/code', async (_c, link, path) => {
    await sendCode(ctx, link);
    return goTo(`${path}/verify`);
  });

  route('GET', '/code', (_c, _link, path) => goTo(path));

  route('GET', '/verify', (c, link, path) => (hasPass(c, link) ? goTo(path) : codePage(link, path)));

  route('POST', '/verify', async (c, link, path) => {
    if (hasPass(c, link)) return goTo(path);
    const form = new URLSearchParams((await readBody(ctx, c, MAX_FORM_BYTES)).toString());
    await redeemCode(ctx, link, form.get('code') ?? '');
    const secure = publicUrl(ctx.settings).startsWith('https:');
    const options = { path, maxAge: PASS_MS / SECOND, httpOnly: true, sameSite: 'Lax', secure } as const;
    return goTo(path, { 'Set-Cookie': serialize(COOKIE, issuePass(ctx, link), options) });
  });

  route('GET', '/files/:fileId', (c, link, path) => {
    if (!hasPass(c, link)) return goTo(path);
    const file = link.files.find(({ id }) => id === c.req.param('fileId'));
    if (!file) throw notFound();
    return fileResponse(ctx, c, { ...link, file });
  });
}
