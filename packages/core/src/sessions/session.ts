import { callerByTokenHash, unauthorized } from '../access/authenticate.ts';
import { recordAudit } from '../audit/record.ts';
import type { Caller } from '../identities/caller.ts';
import type { Chore } from '../platform/chores.ts';
import { addMs, DAY, HOUR, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { newToken, sha256 } from '../platform/ids.ts';
import { spend } from '../platform/rate-limit.ts';

export const SESSION_LIFETIME_MS = 7 * DAY;
const SEAL_PURPOSE = 'session credential';

/** Exchanges an admin key or identity token, never an OAuth token, for the secret of a new session. */
export async function openSession(ctx: Context, token: string, ip: string) {
  await spend(ctx, { key: `sign-in:${ip}`, limit: ctx.settings.UI_SIGN_IN_RATE_PER_MIN, windowMs: MINUTE });
  const credential = sha256(token.trim());
  const caller = await callerByTokenHash(ctx, credential);
  await recordAudit(ctx, { event: 'session.open', outcome: caller ? 'ok' : 'denied', caller, ip });
  if (!caller) throw unauthorized();
  const secret = newToken('ses_');
  await ctx.sql`
    insert into sessions (hash, sealed_credential, expires_at)
    values (${sha256(secret)}, ${ctx.keys.seal(SEAL_PURPOSE, credential)}, ${addMs(ctx.clock.now(), SESSION_LIFETIME_MS)})`;
  return { secret, caller };
}

/** Who is signed in, as long as both the session and its credential last. */
export async function callerBySession(ctx: Context, secret: string | undefined): Promise<Caller | undefined> {
  if (!secret) return undefined;
  const [session] = await ctx.sql<{ sealedCredential: Buffer }[]>`
    select sealed_credential from sessions where hash = ${sha256(secret)} and expires_at > ${ctx.clock.now()}`;
  return session && callerByTokenHash(ctx, ctx.keys.open(SEAL_PURPOSE, session.sealedCredential));
}

export async function closeSession(ctx: Context, secret: string | undefined): Promise<void> {
  if (secret) await ctx.sql`delete from sessions where hash = ${sha256(secret)}`;
}

export const expireSessions: Chore = {
  name: 'expire-sessions',
  everyMs: () => HOUR,
  async run({ sql, clock }) {
    await sql`delete from sessions where expires_at <= ${clock.now()}`;
    return null;
  },
};
