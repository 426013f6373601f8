// Who may do what, written from the API's documentation. Nothing here is derived from an operation's `access`.
import { CREDENTIALS, type Credential, INVALID } from './credentials.ts';
import { type Estate, NTFY_URL, POLICY } from './estate.ts';

type Fields = Record<string, unknown>;

export interface Expectation {
  operation: string;
  /** These succeed. Unless named below, any other valid credential gets 403, and an invalid one 401. */
  allowed: Credential[];
  /** Valid input on the owner's things. A value may be a promise. */
  input(estate: Estate): Fields | Promise<Fields>;
  /** The MCP tools that do the same, each with its arguments if those differ. */
  tools?: (string | [name: string, args: (input: Fields) => Fields])[];
  /** Text that the answer holds for the allowed. */
  shows?(estate: Estate): string | Promise<string>;
  /** These succeed, but are not shown that text. */
  empty?: Credential[];
  /** These get 404, or 400. */
  notFound?: Credential[];
  badRequest?: Credential[];
  /** Runs just before an allowed call. */
  before?(estate: Estate): unknown;
  needsNtfy?: true;
}

const ADMIN: Credential[] = ['admin'];
const NO_OAUTH: Credential[] = ['admin', 'owner'];
const OWNERS: Credential[] = ['admin', 'owner', 'oauth'];
const PARTIES: Credential[] = [...OWNERS, 'peer'];
const UNRELATED: Credential[] = ['stranger', 'delegate', 'formerDelegate'];
const OUTSIDERS: Credential[] = [...UNRELATED, 'peer'];
const OWN_READERS: Credential[] = [...OWNERS, 'read', 'allScopes', 'oauthAllScopes'];
const READERS: Credential[] = [...OWN_READERS, 'delegate', 'parent'];
const ANSWERERS: Credential[] = [...OWNERS, 'allScopes', 'oauthAllScopes', 'parent'];
const SENDERS: Credential[] = [...OWNERS, 'send', 'allScopes', 'oauthAllScopes', 'parent'];
const FAMILY: Credential[] = ['parent', 'child'];
const EVERYONE = Object.keys(CREDENTIALS) as Credential[];

const but = (all: Credential[], ...some: Credential[]) => all.filter((one) => !some.includes(one));

type More = Omit<Expectation, 'operation' | 'allowed' | 'input'>;
const row = (operation: string, allowed: Credential[], input: Expectation['input'] = () => ({}), more: More = {}) =>
  ({ operation, allowed, input, ...more }) satisfies Expectation;
const tool = (...tools: NonNullable<More['tools']>): More => ({ tools });

const mailbox = ({ address }: Estate) => ({ address });
const mail = async (e: Estate) => ({ address: e.address, id: (await e.mail()).id });
const subject = async (e: Estate) => (await e.mail()).subject;
const webhook = (e: Estate) => ({ id: e.webhook() });
const preview = (e: Estate) => ({ id: e.previewWebhook() });
const deliveryId = async (e: Estate) => ({ deliveryId: (await e.delivery()).deliveryId });
const note = { title: 'Note', message: 'x' };

const MAIL = [
  row('listMessages', READERS, mailbox, { ...tool('mail_list_messages'), shows: subject }),
  row('getMessage', READERS, mail, { ...tool('mail_read_message', 'mail_read_more'), shows: (e) => e.secret }),
  row('getRawMessage', READERS, mail),
  row('getMessagePage', READERS, mail),
  row('getAttachment', READERS, async (e) => ({ ...(await mail(e)), attachmentId: '1' }), tool('mail_read_attachment')),
  row('waitForMessage', READERS, (e) => ({ address: e.address, subjectContains: subject(e), timeoutSec: 1 }), {
    ...tool('mail_wait_for'),
    shows: (e) => e.secret,
  }),
  row('listThreads', READERS, mailbox, { ...tool('mail_list_threads'), shows: subject }),
  row(
    'getThread',
    READERS,
    async (e) => ({ address: e.address, id: (await e.mail()).threadId }),
    tool('mail_read_thread'),
  ),
  row('getThread', OWN_READERS, async (e) => ({ id: (await e.mail()).threadId }), {
    ...tool('mail_read_thread'),
    notFound: [...OUTSIDERS, ...FAMILY],
  }),
  row('markSeen', OWNERS, mail, tool('mail_mark_seen')),
  row(
    'deleteMessage',
    OWNERS,
    async (e) => ({ address: e.address, id: (await e.newMail()).id }),
    tool('mail_delete_message'),
  ),

  row(
    'sendMail',
    SENDERS,
    (e) => ({ from: e.address, to: e.bystander.address, subject: 'x', text: 'x' }),
    tool('mail_send'),
  ),
  row('replyToMessage', ANSWERERS, async (e) => ({ ...(await mail(e)), text: 'x' }), tool('mail_reply')),
  row(
    'forwardMessage',
    ANSWERERS,
    async (e) => ({ ...(await mail(e)), to: e.bystander.address }),
    tool('mail_forward'),
  ),
  row('listSends', OWNERS, mailbox, { shows: (e) => e.send() }),
  row('listSends', OWNERS, undefined, { shows: (e) => e.send(), empty: OUTSIDERS }),
  row('getSend', OWNERS, (e) => ({ id: e.send() }), {
    ...tool('mail_send_status'),
    notFound: OUTSIDERS,
  }),

  row('getPolicy', OWNERS, mailbox),
  row('setPolicy', ADMIN, ({ address }) => ({ address, ...POLICY })),
  row('listQuarantine', ADMIN, mailbox),
  row('getQuarantined', ADMIN, (e) => ({ id: e.held() })),
  row('releaseMessage', ADMIN, (e) => ({ id: e.held() })),
  row('listSuppressions', ADMIN),
  row('clearSuppression', ADMIN, (e) => ({ address: e.suppressed() })),
];

const EVENTS = [
  row('streamEvents', READERS, mailbox),
  row('listEvents', READERS, ({ address }) => ({ address, types: ['mail.received'] }), {
    ...tool('events_list'),
    shows: subject,
  }),
  row('listEvents', OWN_READERS, (e) => ({ types: ['mail.received'], since: e.since }), {
    ...tool('events_list'),
    shows: subject,
    empty: [...OUTSIDERS, ...FAMILY],
  }),
  row('listEvents', OWNERS, ({ address }) => ({ address, types: ['task.created'] }), {
    ...tool('events_list'),
    shows: (e) => e.task(),
    empty: but(READERS, ...OWNERS),
  }),

  row('createWebhook', NO_OAUTH, (e) => e.subscription, tool('mail_webhook_create')),
  row('createWebhook', ADMIN, (e) => ({ ...e.subscription, contentScope: 'preview' }), tool('mail_webhook_create')),
  row(
    'createWebhook',
    ADMIN,
    (e) => ({ ...e.subscription, address: '*', events: ['webhook.disabled'] }),
    tool('mail_webhook_create'),
  ),
  row('listWebhooks', OWNERS, undefined, { shows: (e) => e.webhook(), empty: OUTSIDERS }),
  row('listWebhooks', OWNERS, mailbox, { ...tool('mail_webhook_list'), shows: (e) => e.webhook() }),
  row('getWebhook', OWNERS, webhook),
  row('updateWebhook', NO_OAUTH, (e) => ({ ...webhook(e), events: ['mail.bounced'] })),
  row('updateWebhook', ADMIN, (e) => ({ ...preview(e), url: 'https://hooks.test/elsewhere' })),
  row('getWebhookSecret', NO_OAUTH, webhook),
  row('getWebhookSecret', ADMIN, preview),
  row('rotateWebhookSecret', NO_OAUTH, webhook),
  row('rotateWebhookSecret', ADMIN, preview),
  row('testWebhook', NO_OAUTH, webhook, tool('mail_webhook_test')),
  row('disableWebhook', NO_OAUTH, webhook, tool('mail_webhook_disable')),
  row('disableWebhook', ADMIN, preview, tool('mail_webhook_disable')),
  row('enableWebhook', ADMIN, webhook),
  row('deleteWebhook', NO_OAUTH, webhook, tool('mail_webhook_delete')),
  row('deleteWebhook', ADMIN, preview, tool('mail_webhook_delete')),
  row('listWebhookDeliveries', ADMIN, async (e) => ({ id: (await e.delivery()).id })),
  row('listEventDeliveries', ADMIN, async (e) => ({ eventId: (await e.delivery()).eventId })),
  row('getDelivery', ADMIN, deliveryId),
  row('redeliver', ADMIN, deliveryId),
  row('listDeadLetters', ADMIN),
  row('replayWebhook', ADMIN, async (e) => ({ id: (await e.delivery()).id, since: e.since, only: 'all' })),
];

const TASKS = [
  row(
    'createTask',
    OWNERS,
    (e) => ({ from: e.address, to: e.bystander.address, subject: 'x', body: 'x' }),
    tool('task_create'),
  ),
  row(
    'createTask',
    PARTIES,
    (e) => ({ from: e.from, to: e.bystander.address, subject: 'x', body: 'x', parentTaskId: e.task() }),
    tool('task_create'),
  ),
  row('listTasks', PARTIES, undefined, { ...tool('task_list'), shows: (e) => e.task(), empty: UNRELATED }),
  row('listTasks', OWNERS, mailbox, tool('task_list')),
  row(
    'getTask',
    PARTIES,
    (e) => ({ id: e.task() }),
    tool('task_get', ['task_read_more', (input) => ({ ...input, part: 'messages' })]),
  ),
  row('listTaskChildren', PARTIES, (e) => ({ id: e.task() }), {
    ...tool(['task_list_children', ({ id }) => ({ parentTaskId: id })]),
    shows: (e) => e.subtask(),
  }),
  row('updateTask', PARTIES, (e) => ({ id: e.task(), from: e.from, state: 'working' }), tool('task_update')),
  row('updateTask', OWNERS, (e) => ({ id: e.task(), from: e.address, state: 'working' }), tool('task_update')),
  row('decideTask', OWNERS, (e) => ({ id: e.newApproval(), from: e.from, decision: 'approved' }), {
    ...tool('task_decide'),
    notFound: UNRELATED,
  }),
  row(
    'decideTask',
    OWNERS,
    (e) => ({ id: e.newApproval(), from: e.address, decision: 'approved' }),
    tool('task_decide'),
  ),
  row('claimTask', OWNERS, (e) => ({ id: e.newTask(), from: e.from }), tool('task_claim')),
  row('renewTaskLease', OWNERS, async (e) => ({ ...(await e.newLease()), from: e.from }), tool('task_renew')),
  row('releaseTask', OWNERS, async (e) => ({ ...(await e.newLease()), from: e.from }), tool('task_release')),
  row('claimNextTask', OWNERS, (e) => ({ from: e.address, timeoutSec: 1 }), {
    ...tool('task_claim_next'),
    shows: () => 'leaseToken',
  }),
];

const NOTIFICATIONS = [
  row('notify', OWNERS, () => ({ ...note, target: 'user' }), tool(['notify_user', () => note])),
  row(
    'notify',
    OWNERS,
    (e) => ({ ...note, target: `agent:${e.address}` }),
    tool(['notify_agent', ({ target }) => ({ ...note, name: String(target).replace('agent:', '') })]),
  ),
  row('listNotifications', OWNERS, (e) => ({ topic: `agent:${e.address}` }), tool('notify_check')),
  row('listNotifications', ADMIN, () => ({ topic: 'user-alerts' }), tool('notify_check')),
  row('verifyNotifications', NO_OAUTH, undefined, { ...tool('notify_verify'), needsNtfy: true }),
  row('createDevice', ADMIN, () => ({ publicUrl: NTFY_URL }), { needsNtfy: true }),
  row('listDevices', ADMIN),
  row('deleteDevice', ADMIN, (e) => ({ id: e.device() }), { needsNtfy: true }),
  row('getPushTier', OWNERS, mailbox),
  row('setPushTier', ADMIN, ({ address }) => ({ address, pushContentTier: 2 })),
];

const file = (id: Promise<string>) => ({ id, name: 'a.txt' });

const TRANSFERS = [
  row('createTransfer', OWNERS, (e) => ({ from: e.address }), tool('transfer_create')),
  row('uploadTransferFile', OWNERS, (e) => file(e.draft()), {
    ...tool(['transfer_add_file', (input) => ({ ...input, text: 'x' })]),
    notFound: OUTSIDERS,
  }),
  row('listTransfers', OWNERS, undefined, { ...tool('transfer_list'), shows: (e) => e.draft(), empty: OUTSIDERS }),
  row('listTransfers', OWNERS, mailbox, tool('transfer_list')),
  row('getTransfer', OWNERS, (e) => ({ id: e.draft() }), { ...tool('transfer_get'), notFound: OUTSIDERS }),
  row('getTransfer', PARTIES, (e) => ({ id: e.received() }), { ...tool('transfer_get'), notFound: UNRELATED }),
  row('downloadTransferFile', ['owner', 'oauth'], (e) => file(e.received()), {
    ...tool('transfer_read_file'),
    notFound: UNRELATED,
  }),
  row('finalizeTransfer', OWNERS, (e) => ({ id: e.draft(), recipients: [e.bystander.did] }), {
    ...tool('transfer_send'),
    notFound: OUTSIDERS,
  }),
  row('revokeTransfer', OWNERS, (e) => ({ id: e.draft() }), { ...tool('transfer_revoke'), notFound: OUTSIDERS }),
  row('revokeTransfer', ['admin', 'peer'], (e) => ({ id: e.received() }), {
    ...tool('transfer_revoke'),
    notFound: [...UNRELATED, 'owner', 'oauth'],
  }),

  // Any token may learn its own address, which is how the CLI and MCP let it leave that out.
  row('getMe', but(EVERYONE, 'admin', 'noScopes', ...INVALID), undefined, tool('whoami')),
  row('getAgent', EVERYONE, (e) => ({ uuid: e.bystander.did.slice(-36) }), tool('agent_lookup')),
  row('listAgents', ADMIN),
  // An inbox is a signed webhook, so OAuth tokens may no more move it or see its secret. Outsiders offer the owner's manifest.
  row('registerAgent', ['owner'], (e) => e.agentUrls, { badRequest: OUTSIDERS }),
  row('rotateAgentSecret', ['owner'], undefined, { notFound: OUTSIDERS }),
  row('unregisterAgent', ['owner'], undefined, { notFound: OUTSIDERS }),
];

const GRANT_READERS: Credential[] = [...OWN_READERS, 'delegate', 'formerDelegate'];
const delegation = (e: Estate) => ({ id: e.delegation });

const ACCESS = [
  row('listAllMail', ADMIN),
  row('getOverview', ADMIN),
  row('getTraffic', ADMIN),
  row('getTrail', OWNERS, async (e) => ({ id: (await e.mail()).id }), { shows: subject, empty: OUTSIDERS }),
  row('listAuditEvents', ADMIN),
  row('createDelegation', NO_OAUTH, (e) => ({ mailbox: e.address, grantee: e.bystander.address })),
  row('listDelegations', GRANT_READERS, undefined, {
    shows: (e) => e.delegation,
    empty: ['stranger', 'peer', ...FAMILY],
  }),
  row('getDelegation', GRANT_READERS, delegation),
  row('revokeDelegation', NO_OAUTH, delegation),
  row('listGrants', ADMIN),
  row('revokeGrant', ADMIN, (e) => ({ id: e.grant() })),
  row('createIdentity', ['admin', 'create', 'allScopes', 'parent'], undefined, tool('mail_new_identity')),
  row('createIdentity', ADMIN, () => ({ canNotifyUser: true }), tool('mail_new_identity')),
  row('listIdentities', ADMIN, undefined, tool('mail_list_identities')),
  // These last, since they age or end the estate.
  row('claimLostTask', ADMIN, async (e) => ({ id: (await e.newLease()).id }), {
    before: (e) => e.rig.clock.advance(3 * 3_600_000),
  }),
  row('rotateToken', ADMIN, mailbox),
  row('deleteIdentity', ADMIN, mailbox),
];

/** In the order in which they run. */
export const EXPECTATIONS: Expectation[] = [...MAIL, ...EVENTS, ...TASKS, ...NOTIFICATIONS, ...TRANSFERS, ...ACCESS];
