import type { Schemas } from '@postern/sdk/operations.gen';
import { calls, type Fields, type Flag, inMailbox, lists, runs, type Session, type Spec } from '../spec.ts';
import { fields, paragraphs } from '../terminal.ts';

const SCOPES: Flag = ['--scopes <list>', 'limit it to read:messages, messages:send, identities:create; "" for none'];

const withToken = (result: object) => paragraphs(fields(result), 'Keep the token now: it is not shown again.');

/** The API replaces a policy whole, which would silently lift the rules that are not named. */
async function changePolicy({ address, ...rules }: Fields & { address: string }, { client }: Session) {
  const changes = Object.entries(rules).map(([name, rule]) => [name, rule === false ? null : rule]);
  return client.setPolicy({ ...(await client.getPolicy({ address })), ...Object.fromEntries(changes) });
}

const showPolicy = (policy: Schemas['Policy']) =>
  fields(
    Object.fromEntries(Object.entries(policy).map(([name, rule]) => [name, rule?.length === 0 ? 'nobody' : rule])),
  );

export const IDENTITIES: Spec[] = [
  runs('whoami', 'show the server, and whom your token stands for', async (_input, { client, url, self }) =>
    (await self()) ? { url, ...(await client.getMe()) } : { url, admin: true },
  ),
  calls('identities create [localpart]', 'create a mailbox and its token', 'createIdentity', {
    flags: [
      ['--name <name>', 'a display name'],
      ['--domain <domain>', "one of the server's domains"],
      SCOPES,
      ['--can-notify-user', 'let it notify you'],
      ['--expires-in <duration>', 'delete it after this long, such as 2h', 'expiresInSec'],
    ],
    prepare(input) {
      const [, localpart, domain] = /^(.+)@(.+)$/.exec(String(input.localpart)) ?? [];
      return localpart ? { domain, ...input, localpart } : input;
    },
    show: withToken,
    examples: ['scout --name Scout', '--expires-in 1h --json | jq -r .token'],
  }),
  lists('identities list [q]', 'list identities, or those that match q', 'listIdentities', [
    'address',
    'createdAt',
    ['scopes', ({ scopes }) => (scopes ? scopes.join(', ') || 'none' : 'ordinary')],
    'name',
  ]),
  calls('identities rotate-token <address>', 'replace a token; the old one stops at once', 'rotateToken', {
    flags: [SCOPES],
    show: withToken,
    examples: ['scout@agents.test --scopes read:messages'],
  }),
  calls('identities delete <address>', 'delete an identity with its mail', 'deleteIdentity', {
    confirm: 'Delete this identity and all its mail?',
  }),
  calls('identities policy', 'show whom an identity may hear from and write to', 'getPolicy', {
    ...inMailbox(),
    show: showPolicy,
  }),
  runs('identities set-policy <address>', 'change the given rules of a policy, and keep the others', changePolicy, {
    flags: [
      ['--allow-from <list>', 'take mail only from these addresses and @domains'],
      ['--block-from <list>', 'quarantine mail from these'],
      ['--allow-to <list>', 'send only to these'],
      ['--approve-sends-by <address>', 'hold its mail until this identity approves'],
      ['--no-allow-from', 'lift that rule'],
      ['--no-block-from', 'lift that rule'],
      ['--no-allow-to', 'lift that rule'],
      ['--no-approve-sends-by', 'lift that rule'],
    ],
    show: showPolicy,
    examples: ['scout@agents.test --allow-to @example.com,dana@example.org --no-block-from'],
  }),
  calls('delegations grant <grantee>', 'let the grantee list, read and wait on a mailbox', 'createDelegation', {
    own: 'mailbox',
    flags: [['--mailbox <address>', 'the mailbox (default: your own)']],
    examples: ['auditor@agents.test --mailbox billing@agents.test'],
  }),
  lists('delegations list', 'list delegations', 'listDelegations', ['id', 'mailbox', 'grantee', 'revokedAt'], {
    whole: true,
    flags: [
      ['--mailbox <address>', 'only those of this mailbox'],
      ['--grantee <address>', 'only those to this identity'],
    ],
  }),
  calls('delegations revoke <id>', 'end a delegation', 'revokeDelegation'),
];
