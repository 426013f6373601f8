import { z } from 'zod';
import { isLive } from '../identities/find.ts';
import type { Identity } from '../identities/tables.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema } from '../operations/schemas.ts';
import { MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { decodeCursor, encodeCursor, pageOf } from '../platform/cursor.ts';
import type { Fragment } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { spend } from '../platform/rate-limit.ts';
import { isUuid, uuidOf } from './did.ts';
import type { Agent } from './tables.ts';
import { agentSchema, agentView, profileSchema, profileView } from './view.ts';

export type OwnedAgent = Agent & Pick<Identity, 'uuid' | 'address'>;

const selectAgents = ({ sql, clock }: Context, rest: Fragment) => sql<OwnedAgent[]>`
  select agents.*, uuid, address from agents join identities on identities.id = identity_id
  where ${isLive(sql, clock.now())} and ${rest}`;

/** The registered agent that a normalized DID of either kind names. */
export async function findAgent(ctx: Context, did: string): Promise<OwnedAgent | undefined> {
  const uuid = uuidOf(ctx.settings, did);
  const [agent] = await selectAgents(ctx, uuid ? ctx.sql`uuid = ${uuid}` : ctx.sql`web_did = ${did}`);
  return agent;
}

export const getAgent = operation({
  id: 'getAgent',
  method: 'GET',
  path: '/v1/agents/u/:uuid',
  summary: "Look up an agent's public profile",
  access: 'public',
  input: z.strictObject({ uuid: z.string().describe('The last part of its `agent:` DID.') }),
  output: profileSchema,
  errors: { 404: ['not_found'], 429: ['rate_limited'] },
  async handler(ctx, { uuid }, { ip }) {
    await spend(ctx, { key: `agents:${ip}`, limit: ctx.settings.TRANSFER_PUBLIC_RATE_PER_MIN, windowMs: MINUTE });
    const [agent] = isUuid(uuid) ? await selectAgents(ctx, ctx.sql`uuid = ${uuid}`) : [];
    if (!agent) throw notFound();
    return profileView(ctx.settings, agent, agent);
  },
});

export const listAgents = operation({
  id: 'listAgents',
  method: 'GET',
  path: '/v1/agents',
  summary: 'List registered agents',
  access: 'admin',
  input: z.strictObject({ limit: limitSchema(50, 200), cursor: cursorSchema.optional() }),
  output: z.object({ agents: z.array(agentSchema), next_cursor: z.string().nullable() }),
  errors: { 400: ['invalid_cursor'] },
  async handler(ctx, { limit, cursor }) {
    const [after] = cursor ? decodeCursor('agents', cursor) : [0];
    const rows = await selectAgents(ctx, ctx.sql`identity_id > ${after} order by identity_id limit ${limit + 1}`);
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor('agents', last.identityId));
    return { agents: items.map((agent) => agentView(ctx.settings, agent, agent)), next_cursor: nextCursor };
  },
});
