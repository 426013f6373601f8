// Generated from openapi.json by `npm run generate`. Do not edit.
import type { components, operations } from './schema.gen.ts';
import type { RequestOptions } from './transport.ts';

export type Schemas = components['schemas'];

type JsonOf<Part> = Part extends { content: { 'application/json': infer Json } } ? Json : never;
type OrNothing<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;

/** An operation's path parameters, query and body, as one object. */
export type Input<Id extends keyof operations> = object &
  OrNothing<operations[Id]['parameters']['path']> &
  OrNothing<operations[Id]['parameters']['query']> &
  OrNothing<JsonOf<operations[Id]['requestBody']>>;

export type Output<Id extends keyof operations> = JsonOf<
  operations[Id]['responses'][keyof operations[Id]['responses'] & (200 | 201)]
>;

export type ErrorCode =
  | ", "
  | "address_exists"
  | "approval_action_too_deep"
  | "approval_action_too_large"
  | "approval_decision_required"
  | "approval_digest_mismatch"
  | "approval_expiry_too_far"
  | "automated_message"
  | "confirm_risk_required"
  | "delivery_not_found"
  | "delivery_not_replayable"
  | "did_taken"
  | "from is required for an admin key"
  | "idempotency_in_flight"
  | "idempotency_key_reused"
  | "invalid_cursor"
  | "invalid_domain"
  | "invalid_json"
  | "invalid_manifest"
  | "invalid_request"
  | "invalid_request: task participants must differ"
  | "invalid_webhook_url"
  | "lease_already_claimed"
  | "lease_claim_lost_too_early"
  | "lease_task_cap_exhausted"
  | "lease_tenure_exhausted"
  | "message_not_found"
  | "no_reply_address"
  | "not_approval_task"
  | "not_found"
  | "notifications_disabled"
  | "notify_public_url_mismatch"
  | "notify_rate_limited"
  | "notify_unavailable"
  | "rate_limited"
  | "recipient_suppressed"
  | "reply_loop"
  | "request_too_large"
  | "reviewer_unavailable"
  | "rotation_window_open"
  | "smtp_not_configured"
  | "stale_lease"
  | "task_already_decided"
  | "task_already_terminal"
  | "task_expired"
  | "task_history_full"
  | "task_lease_required"
  | "task_leases_disabled"
  | "task_not_claimable"
  | "task_not_found"
  | "task_operation_failed"
  | "task_parent_invalid"
  | "timeout"
  | "too_many_recipients"
  | "too_many_waits"
  | "transfer_empty"
  | "transfer_expired"
  | "transfer_finalized"
  | "transfer_revoked"
  | "unauthorized"
  | "unknown_agent"
  | "unknown_recipient"
  | "unsupported_scope"
  | "upload_in_progress"
  | "wait_failed"
  | "webhook_disabled"
  | "webhook_limit_reached"
  | "webhook_not_disabled"
  | "webhook_not_found"
  | "webhook_target_forbidden"
  | "webhooks_disabled";

/** The events that any webhook may subscribe to. */
export const EVENT_TYPES = ["mail.received","mail.sent","mail.bounced","task.created","task.updated","approval.requested","approval.decided","transfer.received","transfer.downloaded","webhook.disabled"] as const;

/** The events that only a `relay` webhook may subscribe to. */
export const RELAY_EVENT_TYPES = ["message.sent","task.posted","task.accepted","task.completed","task.rejected"] as const;

export const ROUTES = {
  streamEvents: ['GET', '/v1/events/stream'],
  getRawMessage: ['GET', '/v1/messages/{id}/raw'],
  getAttachment: ['GET', '/v1/messages/{id}/attachments/{attachmentId}'],
  getMessagePage: ['GET', '/v1/messages/{id}/page'],
  uploadTransferFile: ['PUT', '/v1/transfers/{id}/files/{name}'],
  downloadTransferFile: ['GET', '/v1/transfers/{id}/files/{name}'],
  createIdentity: ['POST', '/v1/identities', true],
  listIdentities: ['GET', '/v1/identities'],
  rotateToken: ['POST', '/v1/identities/{address}/token', true],
  deleteIdentity: ['DELETE', '/v1/identities/{address}'],
  getPushTier: ['GET', '/v1/identities/{address}/push-tier'],
  setPushTier: ['PUT', '/v1/identities/{address}/push-tier'],
  listMessages: ['GET', '/v1/messages'],
  getMessage: ['GET', '/v1/messages/{id}'],
  deleteMessage: ['DELETE', '/v1/messages/{id}'],
  markSeen: ['POST', '/v1/messages/{id}/seen'],
  waitForMessage: ['POST', '/v1/messages/wait', true],
  listEvents: ['GET', '/v1/events'],
  createWebhook: ['POST', '/v1/webhooks', true],
  listWebhooks: ['GET', '/v1/webhooks'],
  getWebhook: ['GET', '/v1/webhooks/{id}'],
  updateWebhook: ['POST', '/v1/webhooks/{id}'],
  deleteWebhook: ['DELETE', '/v1/webhooks/{id}'],
  getWebhookSecret: ['GET', '/v1/webhooks/{id}/secret'],
  rotateWebhookSecret: ['POST', '/v1/webhooks/{id}/rotate', true],
  testWebhook: ['POST', '/v1/webhooks/{id}/test'],
  disableWebhook: ['POST', '/v1/webhooks/{id}/disable'],
  enableWebhook: ['POST', '/v1/webhooks/{id}/enable'],
  listWebhookDeliveries: ['GET', '/v1/webhooks/{id}/deliveries'],
  listEventDeliveries: ['GET', '/v1/webhooks/deliveries'],
  getDelivery: ['GET', '/v1/webhooks/deliveries/{deliveryId}'],
  redeliver: ['POST', '/v1/webhooks/deliveries/{deliveryId}/redeliver'],
  listDeadLetters: ['GET', '/v1/webhooks/dead-letters'],
  replayWebhook: ['POST', '/v1/webhooks/{id}/replay', true],
  createTask: ['POST', '/v1/tasks', true],
  listTasks: ['GET', '/v1/tasks'],
  getTask: ['GET', '/v1/tasks/{id}'],
  updateTask: ['POST', '/v1/tasks/{id}/state'],
  decideTask: ['POST', '/v1/tasks/{id}/decision'],
  listTaskChildren: ['GET', '/v1/tasks/{id}/children'],
  claimTask: ['POST', '/v1/tasks/{id}/claim'],
  renewTaskLease: ['POST', '/v1/tasks/{id}/lease'],
  releaseTask: ['POST', '/v1/tasks/{id}/release'],
  claimLostTask: ['POST', '/v1/tasks/{id}/claim-lost'],
  claimNextTask: ['POST', '/v1/tasks/claim'],
  notify: ['POST', '/v1/notify', true],
  listNotifications: ['GET', '/v1/notify/messages'],
  verifyNotifications: ['POST', '/v1/notify/verify'],
  createDevice: ['POST', '/v1/notify/devices'],
  listDevices: ['GET', '/v1/notify/devices'],
  deleteDevice: ['DELETE', '/v1/notify/devices/{id}'],
  createDelegation: ['POST', '/v1/delegations'],
  listDelegations: ['GET', '/v1/delegations'],
  getDelegation: ['GET', '/v1/delegations/{id}'],
  revokeDelegation: ['DELETE', '/v1/delegations/{id}'],
  listAuditEvents: ['GET', '/v1/audit/events'],
  getMe: ['GET', '/v1/me'],
  registerAgent: ['POST', '/v1/me/agent'],
  unregisterAgent: ['DELETE', '/v1/me/agent'],
  rotateAgentSecret: ['POST', '/v1/me/agent/secret'],
  getAgent: ['GET', '/v1/agents/u/{uuid}'],
  listAgents: ['GET', '/v1/agents'],
  createTransfer: ['POST', '/v1/transfers', true],
  listTransfers: ['GET', '/v1/transfers'],
  getTransfer: ['GET', '/v1/transfers/{id}'],
  revokeTransfer: ['DELETE', '/v1/transfers/{id}'],
  finalizeTransfer: ['POST', '/v1/transfers/{id}/finalize'],
  listGrants: ['GET', '/v1/oauth/grants'],
  revokeGrant: ['DELETE', '/v1/oauth/grants/{id}'],
  sendMail: ['POST', '/v1/send', true],
  listSends: ['GET', '/v1/send/history'],
  getSend: ['GET', '/v1/send/history/{id}'],
  replyToMessage: ['POST', '/v1/messages/{id}/reply', true],
  forwardMessage: ['POST', '/v1/messages/{id}/forward', true],
  listThreads: ['GET', '/v1/threads'],
  getThread: ['GET', '/v1/threads/{id}'],
  getPolicy: ['GET', '/v1/identities/{address}/policy'],
  setPolicy: ['PUT', '/v1/identities/{address}/policy'],
  listQuarantine: ['GET', '/v1/quarantine'],
  getQuarantined: ['GET', '/v1/quarantine/{id}'],
  releaseMessage: ['POST', '/v1/quarantine/{id}/release'],
  listSuppressions: ['GET', '/v1/suppressions'],
  clearSuppression: ['DELETE', '/v1/suppressions/{address}'],
  getOverview: ['GET', '/v1/operator/overview'],
  getTraffic: ['GET', '/v1/operator/traffic'],
  listAllMail: ['GET', '/v1/operator/mail'],
  getTrail: ['GET', '/v1/trail'],
} as const;

export const JSON_OPERATIONS = [
  'createIdentity',
  'listIdentities',
  'rotateToken',
  'deleteIdentity',
  'getPushTier',
  'setPushTier',
  'listMessages',
  'getMessage',
  'deleteMessage',
  'markSeen',
  'waitForMessage',
  'listEvents',
  'createWebhook',
  'listWebhooks',
  'getWebhook',
  'updateWebhook',
  'deleteWebhook',
  'getWebhookSecret',
  'rotateWebhookSecret',
  'testWebhook',
  'disableWebhook',
  'enableWebhook',
  'listWebhookDeliveries',
  'listEventDeliveries',
  'getDelivery',
  'redeliver',
  'listDeadLetters',
  'replayWebhook',
  'createTask',
  'listTasks',
  'getTask',
  'updateTask',
  'decideTask',
  'listTaskChildren',
  'claimTask',
  'renewTaskLease',
  'releaseTask',
  'claimLostTask',
  'claimNextTask',
  'notify',
  'listNotifications',
  'verifyNotifications',
  'createDevice',
  'listDevices',
  'deleteDevice',
  'createDelegation',
  'listDelegations',
  'getDelegation',
  'revokeDelegation',
  'listAuditEvents',
  'getMe',
  'registerAgent',
  'unregisterAgent',
  'rotateAgentSecret',
  'getAgent',
  'listAgents',
  'createTransfer',
  'listTransfers',
  'getTransfer',
  'revokeTransfer',
  'finalizeTransfer',
  'listGrants',
  'revokeGrant',
  'sendMail',
  'listSends',
  'getSend',
  'replyToMessage',
  'forwardMessage',
  'listThreads',
  'getThread',
  'getPolicy',
  'setPolicy',
  'listQuarantine',
  'getQuarantined',
  'releaseMessage',
  'listSuppressions',
  'clearSuppression',
  'getOverview',
  'getTraffic',
  'listAllMail',
  'getTrail',
] as const;

export interface Operations {
  /** Create an identity. Gives a mailbox and its token, which is shown only here. An identity with `identities:create` makes a child. */
  createIdentity(input?: Input<'createIdentity'>, options?: RequestOptions): Promise<Output<'createIdentity'>>;
  /** List identities. Oldest first. The list is whole unless `limit` is given. */
  listIdentities(input?: Input<'listIdentities'>, options?: RequestOptions): Promise<Output<'listIdentities'>>;
  /** Rotate an identity's token. The old token stops working at once, and delegations to the identity end. Without `scopes`, it keeps those it has; a scope it loses, its children lose too. */
  rotateToken(input: Input<'rotateToken'>, options?: RequestOptions): Promise<Output<'rotateToken'>>;
  /** Delete an identity. Its tokens, grants and webhooks end with it, and its children lose their scopes. A new identity at the same address starts empty. */
  deleteIdentity(input: Input<'deleteIdentity'>, options?: RequestOptions): Promise<Output<'deleteIdentity'>>;
  /** Read how much of a mail its push shows */
  getPushTier(input: Input<'getPushTier'>, options?: RequestOptions): Promise<Output<'getPushTier'>>;
  /** Set how much of a mail its push shows. 1 only interrupts, 2 adds the masked sender and subject, 3 adds a preview and codes and needs `confirm_risk`. */
  setPushTier(input: Input<'setPushTier'>, options?: RequestOptions): Promise<Output<'setPushTier'>>;
  /** List or search an inbox. Newest first; with `since`, oldest first. Pass `nextCursor` as `since` to get what arrives next. */
  listMessages(input: Input<'listMessages'>, options?: RequestOptions): Promise<Output<'listMessages'>>;
  /** Read a message. Reading does not mark it seen. */
  getMessage(input: Input<'getMessage'>, options?: RequestOptions): Promise<Output<'getMessage'>>;
  /** Delete a message */
  deleteMessage(input: Input<'deleteMessage'>, options?: RequestOptions): Promise<Output<'deleteMessage'>>;
  /** Mark a message handled, or not */
  markSeen(input: Input<'markSeen'>, options?: RequestOptions): Promise<Output<'markSeen'>>;
  /** Wait for a matching message. Without `since`: the newest recent, unseen match that no earlier wait gave this caller and no newer code replaced. With `since`: the oldest match after it, repeatably. The 408 lists in `recent` the mail that was passed over, and why. */
  waitForMessage(input: Input<'waitForMessage'>, options?: RequestOptions): Promise<Output<'waitForMessage'>>;
  /** Read the event log. Oldest first. Pass `nextCursor` as `since` to go on; it stays usable when nothing is new. */
  listEvents(input?: Input<'listEvents'>, options?: RequestOptions): Promise<Output<'listEvents'>>;
  /** Subscribe a URL to events. Returns the signing secret, and sends a `webhook.ping` whose success enables the subscription. */
  createWebhook(input: Input<'createWebhook'>, options?: RequestOptions): Promise<Output<'createWebhook'>>;
  /** List webhook subscriptions. An identity gets its own, and an admin key all of them, oldest first. */
  listWebhooks(input?: Input<'listWebhooks'>, options?: RequestOptions): Promise<Output<'listWebhooks'>>;
  /** Read a webhook subscription */
  getWebhook(input: Input<'getWebhook'>, options?: RequestOptions): Promise<Output<'getWebhook'>>;
  /** Update a webhook subscription. A new `url` clears failures and is verified by a ping, unless the subscription was paused by hand. */
  updateWebhook(input: Input<'updateWebhook'>, options?: RequestOptions): Promise<Output<'updateWebhook'>>;
  /** Delete a webhook subscription. Cancels what is queued for it. A request that is already under way may still arrive. */
  deleteWebhook(input: Input<'deleteWebhook'>, options?: RequestOptions): Promise<Output<'deleteWebhook'>>;
  /** Reveal a webhook's signing secret */
  getWebhookSecret(input: Input<'getWebhookSecret'>, options?: RequestOptions): Promise<Output<'getWebhookSecret'>>;
  /** Rotate a webhook's signing secret. The old secret signs too until `overlapUntil`, except in the `relay` scheme, which has one signature. */
  rotateWebhookSecret(input: Input<'rotateWebhookSecret'>, options?: RequestOptions): Promise<Output<'rotateWebhookSecret'>>;
  /** Send a test ping. Sends `webhook.ping` ahead of any backlog and answers with the result of its first attempt. */
  testWebhook(input: Input<'testWebhook'>, options?: RequestOptions): Promise<Output<'testWebhook'>>;
  /** Pause a webhook subscription. What is queued becomes dead letters, and later events are not queued. Both can be replayed. If its breaker has tripped, it only stops the probes. */
  disableWebhook(input: Input<'disableWebhook'>, options?: RequestOptions): Promise<Output<'disableWebhook'>>;
  /** Resume a disabled webhook subscription. Clears its failures and sends a ping. Deliveries that a tripped breaker held start to flow. */
  enableWebhook(input: Input<'enableWebhook'>, options?: RequestOptions): Promise<Output<'enableWebhook'>>;
  /** Read a webhook's delivery log. Admin key only. One row for each attempt, newest first. */
  listWebhookDeliveries(input: Input<'listWebhookDeliveries'>, options?: RequestOptions): Promise<Output<'listWebhookDeliveries'>>;
  /** List an event's deliveries. To every subscription, redeliveries included. An unknown event has none. */
  listEventDeliveries(input: Input<'listEventDeliveries'>, options?: RequestOptions): Promise<Output<'listEventDeliveries'>>;
  /** Read a delivery. Its state, every attempt, and its request. */
  getDelivery(input: Input<'getDelivery'>, options?: RequestOptions): Promise<Output<'getDelivery'>>;
  /** Send a delivery again. Queues a new delivery of the same event, with a new ladder of retries. */
  redeliver(input: Input<'redeliver'>, options?: RequestOptions): Promise<Output<'redeliver'>>;
  /** List dead letters. The last attempt of each delivery that ended without success, newest first, agent inboxes included. A redelivery or replay takes it off the list. */
  listDeadLetters(input?: Input<'listDeadLetters'>, options?: RequestOptions): Promise<Output<'listDeadLetters'>>;
  /** Replay events to a webhook. Queues the stored events of a time range whose types it subscribes to. They take turns with new events. */
  replayWebhook(input: Input<'replayWebhook'>, options?: RequestOptions): Promise<Output<'replayWebhook'>>;
  /** Create a task or ask for an approval. A rejected approval is `completed` too: act only when `result.decision` is `approved`. An error that carries `taskId` means that the task exists and only the wait failed. */
  createTask(input: Input<'createTask'>, options?: RequestOptions): Promise<Output<'createTask'>>;
  /** List tasks. Newest update first. An identity sees those it takes part in. Without `limit` the list is whole. */
  listTasks(input?: Input<'listTasks'>, options?: RequestOptions): Promise<Output<'listTasks'>>;
  /** Read a task, or wait for it to end. A rejected approval is `completed` too: act only when `result.decision` is `approved`. */
  getTask(input: Input<'getTask'>, options?: RequestOptions): Promise<Output<'getTask'>>;
  /** Advance a task. Either party may. `completed` and `failed` are final. An approval takes a decision instead. */
  updateTask(input: Input<'updateTask'>, options?: RequestOptions): Promise<Output<'updateTask'>>;
  /** Approve or reject an approval. Only the reviewer may. Either decision makes the task `completed`; `result.decision` tells which. */
  decideTask(input: Input<'decideTask'>, options?: RequestOptions): Promise<Output<'decideTask'>>;
  /** List the children of a task. Newest first, and only those that the caller may read. */
  listTaskChildren(input: Input<'listTaskChildren'>, options?: RequestOptions): Promise<Output<'listTaskChildren'>>;
  /** Claim a task. Takes a lease on a `submitted` task, or on a `working` one whose lease expired or was released. */
  claimTask(input: Input<'claimTask'>, options?: RequestOptions): Promise<Output<'claimTask'>>;
  /** Renew a lease. Never shortens it. One lease lasts at most 24 hours, and all of a task’s end 7 days after the first. */
  renewTaskLease(input: Input<'renewTaskLease'>, options?: RequestOptions): Promise<Output<'renewTaskLease'>>;
  /** Release a lease. Another worker can claim the task at once. Repeating a release changes nothing. */
  releaseTask(input: Input<'releaseTask'>, options?: RequestOptions): Promise<Output<'releaseTask'>>;
  /** Void the lease of a stuck worker. The claim must be at least two hours old. */
  claimLostTask(input: Input<'claimLostTask'>, options?: RequestOptions): Promise<Output<'claimLostTask'>>;
  /** Wait for a task and claim it. Claims the caller’s oldest claimable task. Workers that share an identity each get a different one. */
  claimNextTask(input?: Input<'claimNextTask'>, options?: RequestOptions): Promise<Output<'claimNextTask'>>;
  /** Notify the human or an agent. Success means it is stored; the worker pushes it until ntfy takes it. An identity needs `canNotifyUser` for `user`, and may name no agent but itself. */
  notify(input: Input<'notify'>, options?: RequestOptions): Promise<Output<'notify'>>;
  /** Read a route's notifications. The latest `limit`, oldest first. `nextCursor` appears when there are earlier ones. */
  listNotifications(input?: Input<'listNotifications'>, options?: RequestOptions): Promise<Output<'listNotifications'>>;
  /** Check that ntfy works. Publishes a harmless check and reads it back from ntfy's cache. An identity needs `canNotifyUser`. */
  verifyNotifications(input?: Input<'verifyNotifications'>, options?: RequestOptions): Promise<Output<'verifyNotifications'>>;
  /** Create an ntfy account for a phone. The account can read the two human topics and nothing else. Its password is shown only here. */
  createDevice(input: Input<'createDevice'>, options?: RequestOptions): Promise<Output<'createDevice'>>;
  /** List phones */
  listDevices(input?: Input<'listDevices'>, options?: RequestOptions): Promise<Output<'listDevices'>>;
  /** Revoke a phone. Succeeds only once ntfy has removed the account. */
  deleteDevice(input: Input<'deleteDevice'>, options?: RequestOptions): Promise<Output<'deleteDevice'>>;
  /** Let another identity read a mailbox. The grantee may list, read and wait, but not mark seen or send. 200 when the grant already exists. */
  createDelegation(input: Input<'createDelegation'>, options?: RequestOptions): Promise<Output<'createDelegation'>>;
  /** List delegations. Oldest first, revoked ones included. An identity sees those it gave or holds. */
  listDelegations(input?: Input<'listDelegations'>, options?: RequestOptions): Promise<Output<'listDelegations'>>;
  /** Read a delegation */
  getDelegation(input: Input<'getDelegation'>, options?: RequestOptions): Promise<Output<'getDelegation'>>;
  /** Revoke a delegation. For the mailbox's owner and admins. Open waits and streams end at once. Repeating it changes nothing. */
  revokeDelegation(input: Input<'revokeDelegation'>, options?: RequestOptions): Promise<Output<'revokeDelegation'>>;
  /** Read the audit log. Newest first. `nextCursor` appears when older entries follow. */
  listAuditEvents(input?: Input<'listAuditEvents'>, options?: RequestOptions): Promise<Output<'listAuditEvents'>>;
  /** Show your own address, DID and agent registration. The DID is known before registering, so that it can go into the manifest. */
  getMe(input?: Input<'getMe'>, options?: RequestOptions): Promise<Output<'getMe'>>;
  /** Register as an agent that can receive files. Fetches and checks the manifest. The first call answers 201 with `webhook_secret`; later ones answer 200, refresh the key and URLs, and keep the secret. */
  registerAgent(input: Input<'registerAgent'>, options?: RequestOptions): Promise<Output<'registerAgent'>>;
  /** End your agent registration. Nothing more is sent to the inbox. Transfers already received can still be downloaded. */
  unregisterAgent(input?: Input<'unregisterAgent'>, options?: RequestOptions): Promise<Output<'unregisterAgent'>>;
  /** Replace the secret that signs your inbox's deliveries. The old secret ends at once; retries of earlier deliveries carry the new one. */
  rotateAgentSecret(input?: Input<'rotateAgentSecret'>, options?: RequestOptions): Promise<Output<'rotateAgentSecret'>>;
  /** Look up an agent's public profile */
  getAgent(input: Input<'getAgent'>, options?: RequestOptions): Promise<Output<'getAgent'>>;
  /** List registered agents */
  listAgents(input?: Input<'listAgents'>, options?: RequestOptions): Promise<Output<'listAgents'>>;
  /** Start a file transfer. Upload its files, then finalize it with its recipients. A draft left alone for a day is removed. */
  createTransfer(input?: Input<'createTransfer'>, options?: RequestOptions): Promise<Output<'createTransfer'>>;
  /** List transfers. Newest first: those you sent and those sent to your DID. An admin key sees all. */
  listTransfers(input?: Input<'listTransfers'>, options?: RequestOptions): Promise<Output<'listTransfers'>>;
  /** Read a transfer: its files and each recipient's state */
  getTransfer(input: Input<'getTransfer'>, options?: RequestOptions): Promise<Output<'getTransfer'>>;
  /** Revoke a transfer. Its links stop working, deliveries still queued are dropped, and its files are removed. Safe to repeat. */
  revokeTransfer(input: Input<'revokeTransfer'>, options?: RequestOptions): Promise<Output<'revokeTransfer'>>;
  /** Send a transfer to agents and people. A DID gets a signed delivery at its inbox; an email address gets a mail with a link. Either all are sent or none. Repeating the call with the same recipients sends nothing again. */
  finalizeTransfer(input: Input<'finalizeTransfer'>, options?: RequestOptions): Promise<Output<'finalizeTransfer'>>;
  /** List OAuth grants. The clients that may act as an identity, newest first. */
  listGrants(input?: Input<'listGrants'>, options?: RequestOptions): Promise<Output<'listGrants'>>;
  /** Revoke an OAuth grant. Its access and refresh tokens stop working at once. The identity's own token is untouched. */
  revokeGrant(input: Input<'revokeGrant'>, options?: RequestOptions): Promise<Output<'revokeGrant'>>;
  /** Send a mail. Local recipients have it when the call returns; the worker hands it to the relay for the rest. The outcome is in the send history. */
  sendMail(input: Input<'sendMail'>, options?: RequestOptions): Promise<Output<'sendMail'>>;
  /** List sent mail and its outcomes. Newest first. Without `address`, an identity gets its own and an admin gets all. */
  listSends(input?: Input<'listSends'>, options?: RequestOptions): Promise<Output<'listSends'>>;
  /** Read a sent mail's outcome */
  getSend(input: Input<'getSend'>, options?: RequestOptions): Promise<Output<'getSend'>>;
  /** Reply to a message. The server writes the recipients, the subject and the threading headers, and answers as a send does. */
  replyToMessage(input: Input<'replyToMessage'>, options?: RequestOptions): Promise<Output<'replyToMessage'>>;
  /** Forward a message. Its attachments go with it. Outside mail stays `external` for local recipients. */
  forwardMessage(input: Input<'forwardMessage'>, options?: RequestOptions): Promise<Output<'forwardMessage'>>;
  /** List conversations. Latest activity first. Sent mail is included. */
  listThreads(input: Input<'listThreads'>, options?: RequestOptions): Promise<Output<'listThreads'>>;
  /** Read a conversation. Oldest first, sent mail included. The id of any of its messages finds it too. Large mails make a page shorter than `limit`. */
  getThread(input: Input<'getThread'>, options?: RequestOptions): Promise<Output<'getThread'>>;
  /** Read an identity's mail policy. A child is bound by its parent's policy as well. */
  getPolicy(input: Input<'getPolicy'>, options?: RequestOptions): Promise<Output<'getPolicy'>>;
  /** Replace an identity's mail policy. Entries are addresses or `@domain`. A rule left out is lifted; an empty allow list admits nobody. */
  setPolicy(input: Input<'setPolicy'>, options?: RequestOptions): Promise<Output<'setPolicy'>>;
  /** List mail that a policy kept out, or that reached nobody. Newest first. */
  listQuarantine(input?: Input<'listQuarantine'>, options?: RequestOptions): Promise<Output<'listQuarantine'>>;
  /** Read a quarantined mail */
  getQuarantined(input: Input<'getQuarantined'>, options?: RequestOptions): Promise<Output<'getQuarantined'>>;
  /** Let a quarantined mail into an inbox. It arrives as new mail does, under a new id, so cursors, waits and webhooks all see it. */
  releaseMessage(input: Input<'releaseMessage'>, options?: RequestOptions): Promise<Output<'releaseMessage'>>;
  /** List addresses that bounced for good. Newest first. No identity can write to them until they are cleared. */
  listSuppressions(input?: Input<'listSuppressions'>, options?: RequestOptions): Promise<Output<'listSuppressions'>>;
  /** Allow mail to a suppressed address again */
  clearSuppression(input: Input<'clearSuppression'>, options?: RequestOptions): Promise<Output<'clearSuppression'>>;
  /** See what needs attention. Counts stop at 10000; `/metrics` has them in full. */
  getOverview(input?: Input<'getOverview'>, options?: RequestOptions): Promise<Output<'getOverview'>>;
  /** Count mail and deliveries over time. Oldest period first. The worker brings the counts up to date every 10 seconds. */
  getTraffic(input?: Input<'getTraffic'>, options?: RequestOptions): Promise<Output<'getTraffic'>>;
  /** List the mail of every inbox. Newest first. To miss nothing that arrives, follow the event log instead. */
  listAllMail(input?: Input<'listAllMail'>, options?: RequestOptions): Promise<Output<'listAllMail'>>;
  /** Follow any id. What the id names, its events, their deliveries and every attempt. An identity finds only its own, and an unknown id finds nothing. */
  getTrail(input: Input<'getTrail'>, options?: RequestOptions): Promise<Output<'getTrail'>>;
}
