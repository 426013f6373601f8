import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { lineSchema } from '../operations/schemas.ts';
import { wakeChore } from '../platform/chores.ts';
import { addMs, DAY, SECOND } from '../platform/clock.ts';
import { ApiError } from '../platform/errors.ts';
import { newToken, sha256 } from '../platform/ids.ts';
import { ownDomains } from '../platform/settings.ts';
import type { Transaction } from '../platform/transaction.ts';
import { catchAllLocalpart } from './address.ts';
import { admitChild } from './children.ts';
import { expireIdentities, removeIfExpired } from './delete.ts';
import { parseScopes } from './scopes.ts';
import type { Identity } from './tables.ts';
import { identitySchema, identityView } from './view.ts';

const ANIMALS = 'fox owl elk jay cod yak bee ram lynx wren hare seal crow newt mole swan'.split(' ');

export const newIdentitySchema = z.strictObject({
  name: lineSchema.min(1).max(100).optional().describe('A label.'),
  localpart: z
    .string()
    .toLowerCase()
    .max(63)
    .regex(
      /^[a-z0-9][a-z0-9_-]*(\.[a-z0-9_-]+)*$/,
      'must be a-z 0-9 . _ -, start with a letter or digit, and have no dot at the end or twice in a row',
    )
    .optional()
    .describe('The part before the @. A random one when absent.'),
  domain: z.string().toLowerCase().max(253).optional().describe("One of the server's domains."),
  canNotifyUser: z.boolean().optional().describe('Lets the identity alert the human.'),
  scopes: z
    .array(z.string().max(100))
    .max(20)
    .optional()
    .describe('Limits the token to `read:messages`, `messages:send` and `identities:create`, as listed.'),
  expiresInSec: z
    .int()
    .min(1)
    .max((365 * DAY) / SECOND)
    .optional()
    .describe('Makes a throwaway inbox, deleted after this long.'),
});

type NewIdentity = z.output<typeof newIdentitySchema>;

const randomLocalpart = () =>
  `${ANIMALS[randomInt(ANIMALS.length)]}-${randomInt(36 ** 4)
    .toString(36)
    .padStart(4, '0')}`;

export async function insertIdentity(tx: Transaction, input: NewIdentity, parent?: Identity) {
  const { settings } = tx.ctx;
  const domain = input.domain ?? settings.DOMAIN;
  if (!ownDomains(settings).includes(domain)) throw new ApiError(400, 'invalid_domain');
  if (input.localpart && input.localpart === catchAllLocalpart(settings)) throw new ApiError(409, 'address_exists');

  const scopes = parent ? await admitChild(tx, parent, input) : input.scopes && parseScopes(input.scopes);
  const expiresAt = input.expiresInSec ? addMs(tx.now, input.expiresInSec * SECOND) : null;
  if (expiresAt) wakeChore(tx, expireIdentities.name);
  const token = newToken('oa_');
  for (;;) {
    const address = `${input.localpart ?? randomLocalpart()}@${domain}`;
    const [identity] = await tx.sql<Identity[]>`
      insert into identities (address, name, token_hash, scopes, parent_id, can_notify_user, created_at, expires_at)
      values (${address}, ${input.name ?? null}, ${sha256(token)},
        ${scopes ?? null}, ${parent?.id ?? null}, ${input.canNotifyUser ?? false}, ${tx.now}, ${expiresAt})
      on conflict (address) do nothing
      returning *`;
    if (identity) return { identity, token };
    if (input.localpart && !(await removeIfExpired(tx, address))) throw new ApiError(409, 'address_exists');
  }
}

export const createIdentity = operation({
  id: 'createIdentity',
  method: 'POST',
  path: '/v1/identities',
  summary: 'Create an identity',
  description:
    'Gives a mailbox and its token, which is shown only here. An identity with `identities:create` makes a child.',
  access: 'identities:create',
  oauth: false,
  idempotent: true,
  input: newIdentitySchema,
  output: identitySchema.extend({ token: z.string() }).meta({ id: 'NewIdentity' }),
  statuses: [201],
  errors: {
    400: ['invalid_domain', 'unsupported_scope'],
    403: ['child_limit_reached', 'forbidden: scope exceeds parent permissions'],
    409: ['address_exists'],
  },
  handler: (ctx, input, call) =>
    idempotent(ctx, call, ['createIdentity', input], async (tx) => {
      const parent = call.caller.kind === 'identity' ? call.caller.identity : undefined;
      const { identity, token } = await insertIdentity(tx, input, parent);
      return { ...identityView(identity, parent?.address), token };
    }),
});
