import { z } from 'zod';
import { urlRules } from '../delivery/endpoint.ts';
import { createInbox, type InboxTarget, removeInbox, rotateInboxSecret, updateInbox } from '../delivery/inbox.ts';
import { operation } from '../operations/operation.ts';
import { MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { JsonText, json } from '../platform/database.ts';
import { ApiError, notFound } from '../platform/errors.ts';
import { spend } from '../platform/rate-limit.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { urlRefusal } from '../webhooks/target.ts';
import { didOf } from './did.ts';
import { loadManifest } from './manifest.ts';
import { IDENTITY_REQUIRED, selfOf } from './me.ts';
import type { Agent } from './tables.ts';
import { agentSchema, agentView } from './view.ts';

// Each registration is a request that Postern makes for the caller.
const REGISTRATIONS_PER_MIN = 60;

const secretSchema = z.string().describe('Signs deliveries to the inbox. It is shown only this once.');

async function checkUrl(ctx: Context, field: string, text: string): Promise<InboxTarget> {
  const checked = await ctx.egress.check(text, urlRules(ctx.settings, 'inbox'));
  if (!checked.ok) throw urlRefusal(ctx, checked.cause, { field });
  return checked;
}

/** Of two first registrations at once, only one may be given a secret. */
async function lockRegistration({ sql }: Transaction, identityId: number): Promise<void> {
  const { count } = await sql`select from identities where id = ${identityId} for no key update`;
  if (count === 0) throw notFound();
}

export const registerAgent = operation({
  id: 'registerAgent',
  method: 'POST',
  path: '/v1/me/agent',
  summary: 'Register as an agent that can receive files',
  description:
    'Fetches and checks the manifest. The first call answers 201 with `webhook_secret`; later ones answer 200, refresh the key and URLs, and keep the secret.',
  access: 'identity',
  oauth: false,
  input: z.strictObject({
    agent_url: z.string().max(2048).describe('Where the manifest is published.'),
    agent_inbox_url: z.string().max(2048).describe('Where signed deliveries are posted.'),
  }),
  output: z.object({ ...agentSchema.shape, webhook_secret: secretSchema.optional() }),
  statuses: [201, 200],
  errors: {
    400: ['invalid_manifest', 'invalid_webhook_url', 'webhook_target_forbidden'],
    ...IDENTITY_REQUIRED,
    409: ['did_taken'],
    429: ['rate_limited'],
  },
  async handler(ctx, input, call) {
    const self = selfOf(call.caller);
    await spend(ctx, { key: `register-agent:${self.id}`, limit: REGISTRATIONS_PER_MIN, windowMs: MINUTE });
    const source = await checkUrl(ctx, 'agent_url', input.agent_url);
    const target = await checkUrl(ctx, 'agent_inbox_url', input.agent_inbox_url);
    const ownDid = didOf(ctx.settings, self);
    const manifest = await loadManifest(ctx, source.url, ownDid, source.isPrivate);
    const webDid = manifest.did === ownDid ? null : manifest.did;

    return transaction(ctx, async (tx) => {
      const { sql, now } = tx;
      await lockRegistration(tx, self.id);
      const [previous] = await sql<Agent[]>`delete from agents where identity_id = ${self.id} returning *`;
      if (previous) await updateInbox(tx, previous.inboxId, target);
      const inbox = previous ? { id: previous.inboxId, secret: undefined } : await createInbox(tx, self, target);
      const [agent] = await sql<Agent[]>`
        insert into agents (identity_id, inbox_id, web_did, agent_url, inbox_url, name, capabilities, signing_key_jwk,
          registered_at, updated_at)
        values (${self.id}, ${inbox.id}, ${webDid}, ${source.url.href}, ${target.url.href}, ${manifest.name},
          ${json(new JsonText(JSON.stringify(manifest.capabilities ?? [])))}, ${json(manifest.signing_key_jwk)},
          ${previous?.registeredAt ?? now}, ${now})
        on conflict (web_did) do nothing
        returning *`;
      if (!agent) throw new ApiError(409, 'did_taken', { did: webDid });
      call.status = previous ? 200 : 201;
      return { ...agentView(ctx.settings, agent, self), webhook_secret: inbox.secret };
    });
  },
});

export const rotateAgentSecret = operation({
  id: 'rotateAgentSecret',
  method: 'POST',
  path: '/v1/me/agent/secret',
  summary: "Replace the secret that signs your inbox's deliveries",
  description: 'The old secret ends at once; retries of earlier deliveries carry the new one.',
  access: 'identity',
  oauth: false,
  input: z.strictObject({}),
  output: z.object({ webhook_secret: secretSchema }),
  errors: { ...IDENTITY_REQUIRED, 404: ['not_found'] },
  handler: (ctx, _input, { caller }) =>
    transaction(ctx, async (tx) => {
      const [agent] = await tx.sql<Agent[]>`select * from agents where identity_id = ${selfOf(caller).id}`;
      if (!agent) throw notFound();
      return { webhook_secret: await rotateInboxSecret(tx, agent.inboxId) };
    }),
});

export const unregisterAgent = operation({
  id: 'unregisterAgent',
  method: 'DELETE',
  path: '/v1/me/agent',
  summary: 'End your agent registration',
  description: 'Nothing more is sent to the inbox. Transfers already received can still be downloaded.',
  access: 'identity',
  oauth: false,
  input: z.strictObject({}),
  output: z.object({ deleted: z.literal(true) }),
  errors: { ...IDENTITY_REQUIRED, 404: ['not_found'] },
  handler: (ctx, _input, { caller }) =>
    transaction(ctx, async (tx) => {
      const { id } = selfOf(caller);
      await lockRegistration(tx, id);
      const [agent] = await tx.sql<Agent[]>`delete from agents where identity_id = ${id} returning *`;
      if (!agent) throw notFound();
      await removeInbox(tx, agent.inboxId);
      return { deleted: true as const };
    }),
});
