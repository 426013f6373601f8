import { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import type { Identity } from '../identities/tables.ts';
import { operation } from '../operations/operation.ts';
import { forbidden } from '../platform/errors.ts';
import { didOf } from './did.ts';
import type { Agent } from './tables.ts';
import { agentSchema, agentView } from './view.ts';

export const IDENTITY_REQUIRED = { 403: ['forbidden: identity token required'] };

/** An admin key is nobody in particular, so it has no `/v1/me`. */
export function selfOf(caller: Caller): Identity {
  if (caller.kind === 'admin') throw forbidden('identity token required');
  return caller.identity;
}

export const getMe = operation({
  id: 'getMe',
  method: 'GET',
  path: '/v1/me',
  summary: 'Show your own address, DID and agent registration',
  description: 'The DID is known before registering, so that it can go into the manifest.',
  access: 'token',
  input: z.strictObject({}),
  output: z.object({ address: z.string(), did: z.string(), agent: agentSchema.nullable() }),
  errors: IDENTITY_REQUIRED,
  async handler({ sql, settings }, _input, { caller }) {
    const self = selfOf(caller);
    const [agent] = await sql<Agent[]>`select * from agents where identity_id = ${self.id}`;
    return {
      address: self.address,
      did: didOf(settings, self),
      agent: agent ? agentView(settings, agent, self) : null,
    };
  },
});
