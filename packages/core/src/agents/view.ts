import { z } from 'zod';
import type { Identity } from '../identities/tables.ts';
import { timeSchema } from '../operations/schemas.ts';
import type { Settings } from '../platform/settings.ts';
import { didOf } from './did.ts';
import type { Agent } from './tables.ts';

export const profileSchema = z
  .object({
    did: z.string().describe('The DID in its manifest.'),
    name: z.string().nullable(),
    capabilities: z.unknown().describe('As the manifest gives them; an empty list when it gives none.'),
    signing_key_jwk: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'AgentProfile' });

export const agentSchema = z
  .object({
    ...profileSchema.shape,
    address: z.string(),
    agent_url: z.string(),
    agent_inbox_url: z.string(),
    registered_at: timeSchema,
    updated_at: timeSchema,
  })
  .meta({ id: 'Agent' });

type Owner = Pick<Identity, 'uuid' | 'address'>;

export const profileView = (settings: Settings, agent: Agent, owner: Owner): z.input<typeof profileSchema> => ({
  did: agent.webDid ?? didOf(settings, owner),
  name: agent.name,
  capabilities: agent.capabilities,
  signing_key_jwk: agent.signingKeyJwk,
});

export const agentView = (settings: Settings, agent: Agent, owner: Owner): z.input<typeof agentSchema> => ({
  ...profileView(settings, agent, owner),
  address: owner.address,
  agent_url: agent.agentUrl,
  agent_inbox_url: agent.inboxUrl,
  registered_at: agent.registeredAt.toISOString(),
  updated_at: agent.updatedAt.toISOString(),
});
