import { SECOND } from '@postern/core/platform/clock';
import { SESSION_LIFETIME_MS } from '@postern/core/sessions/session';
import type { Context as HonoContext } from 'hono';
import { generateCookie, getCookie } from 'hono/cookie';

const NAME = 'postern_session';

export const sessionSecret = (c: HonoContext) => getCookie(c, NAME);

/** A `Set-Cookie` value; an empty secret removes the cookie. Lax, because consent starts with a link from another site. */
export const sessionCookie = (secret: string, secure: boolean) =>
  generateCookie(NAME, secret, {
    path: '/ui',
    httpOnly: true,
    sameSite: 'Lax',
    secure,
    maxAge: secret ? SESSION_LIFETIME_MS / SECOND : 0,
  });
