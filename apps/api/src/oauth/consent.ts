import type { Caller } from '@postern/core/identities/caller';
import { isLive } from '@postern/core/identities/find';
import { approve, type ConsentRequest, deny, readConsentRequest } from '@postern/core/oauth/consent';
import { oauthError } from '@postern/core/oauth/protocol';
import { toApiError } from '@postern/core/operations/run';
import { MINUTE } from '@postern/core/platform/clock';
import type { Context } from '@postern/core/platform/context';
import { ApiError } from '@postern/core/platform/errors';
import { callerBySession } from '@postern/core/sessions/session';
import { sessionSecret } from '../dashboard/cookie.ts';
import { signIn } from '../dashboard/session.ts';
import { type App, clientIp, type Request } from '../request.ts';
import { consentPage, errorPage, refusalPage, signInPage } from './pages.ts';
import { CONSENT_PATH, issuerOf, readForm } from './routes.ts';

const TICKET_LIFETIME_MS = 30 * MINUTE;
const MAX_LISTED_IDENTITIES = 500;
const OWNER_ONLY = "An identity's token cannot approve a connection. Sign in with an admin key.";

const CHOICE_PROBLEMS: Record<string, string> = {
  address_exists: 'That address is taken. Choose it from the list, or pick another.',
  not_found: 'There is no identity with that address.',
  invalid_request: 'An address may hold a-z, 0-9, dots, dashes and underscores, and starts with a letter or digit.',
};

const redirect = (location: string, status: 302 | 303, headers?: Record<string, string>) =>
  new Response(null, { status, headers: { Location: location, 'Cache-Control': 'no-store', ...headers } });

/** The form's CSRF token (RFC 6749 §10.12). It holds the request as shown, so that exactly this is what gets approved. */
function issueTicket(ctx: Context, c: Request, request: ConsentRequest): string {
  const payload = Buffer.from(JSON.stringify([ctx.clock.now().getTime(), request])).toString('base64url');
  return `${payload}.${ctx.keys.sign('consent', `${sessionSecret(c)} ${payload}`)}`;
}

function openTicket(ctx: Context, c: Request, ticket: string): ConsentRequest {
  const [payload = '', signature = ''] = ticket.split('.');
  if (!ctx.keys.verify('consent', `${sessionSecret(c)} ${payload}`, signature)) {
    throw new ApiError(403, 'forbidden', { error_description: 'This form was not made for your session.' });
  }
  const [shownAt, request]: [number, ConsentRequest] = JSON.parse(Buffer.from(payload, 'base64url').toString());
  if (ctx.clock.now().getTime() - shownAt > TICKET_LIFETIME_MS) {
    throw oauthError('invalid_request', 'This page was open for too long.');
  }
  return request;
}

async function showConsent(ctx: Context, c: Request, request: ConsentRequest, problem?: string) {
  const rows = await ctx.sql<{ address: string }[]>`
    select address from identities where ${isLive(ctx.sql, ctx.clock.now())}
    order by id desc limit ${MAX_LISTED_IDENTITIES + 1}`;
  return consentPage({
    request,
    ticket: issueTicket(ctx, c, request),
    addresses: rows.map((row) => row.address).sort(),
    incomplete: rows.length > MAX_LISTED_IDENTITIES,
    domain: ctx.settings.DOMAIN,
    problem,
  });
}

async function asOwner(ctx: Context, c: Request, respond: (owner: Caller) => Promise<Response>): Promise<Response> {
  const caller = await callerBySession(ctx, sessionSecret(c));
  if (!caller) return signInPage(undefined, c.req.method === 'POST' ? 401 : 200);
  return caller.kind === 'admin' ? respond(caller) : signInPage(OWNER_ONLY, 403);
}

async function submitKey(ctx: Context, c: Request, token: string): Promise<Response> {
  try {
    const { headers } = await signIn(ctx, c, token);
    return redirect(CONSENT_PATH + new URL(c.req.url).search, 303, headers);
  } catch (error) {
    const { status, fields } = toApiError(ctx, error);
    if (status === 401) return signInPage('That is not an admin key of this server.', status);
    if (status === 429) return signInPage(`Too many attempts. Try again in ${fields.retryAfterSec} seconds.`, status);
    throw error;
  }
}

/** Answers with 303, so that the browser does not post the form on to the client (RFC 9700 §4.12). */
async function submitDecision(ctx: Context, c: Request, caller: Caller, form: URLSearchParams): Promise<Response> {
  const request = openTicket(ctx, c, form.get('ticket') ?? '');
  const owner = { caller, ip: clientIp(ctx, c) };
  if (form.get('decision') !== 'approve') return redirect(await deny(ctx, request, owner), 303);
  const address = form.get('address')?.replaceAll('\0', '').trim().toLowerCase();
  const choice = address ? { address } : { localpart: form.get('localpart')?.trim() || undefined };
  try {
    return redirect(await approve(ctx, request, choice, owner), 303);
  } catch (error) {
    const problem = error instanceof ApiError && CHOICE_PROBLEMS[error.message];
    if (!problem) throw error;
    return showConsent(ctx, c, request, problem);
  }
}

export function mountConsent(app: App, ctx: Context): void {
  const page = (respond: (c: Request) => Promise<Response>) => (c: Request) =>
    respond(c).catch((error) => {
      const { fields, message, status } = toApiError(ctx, error);
      return errorPage(String(fields.error_description ?? message), status);
    });

  app.get(
    CONSENT_PATH,
    // Sign-in comes first: a stranger can neither make us fetch a URL nor use us as a redirector (RFC 9700 §4.11.2).
    page((c) =>
      asOwner(ctx, c, async () => {
        const request = await readConsentRequest(ctx, new URL(c.req.url).searchParams, issuerOf(ctx, c));
        if (!('errorUrl' in request)) return showConsent(ctx, c, request);
        return request.trusted ? redirect(request.errorUrl, 302) : refusalPage(request);
      }),
    ),
  );
  app.post(
    CONSENT_PATH,
    page(async (c) => {
      const form = await readForm(ctx, c);
      const token = form.get('token');
      if (token !== null) return submitKey(ctx, c, token);
      return asOwner(ctx, c, (owner) => submitDecision(ctx, c, owner, form));
    }),
  );
}
