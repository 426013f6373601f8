import type { Caller } from '@postern/core/identities/caller';
import type { Fields, ToolSpec } from './spec.ts';

const READS = { readOnlyHint: true, openWorldHint: false };
const READS_OUTSIDE = { ...READS, openWorldHint: true };
const ADDS = { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false };
const SETS = { ...ADDS, idempotentHint: true };
const SENDS = { ...ADDS, openWorldHint: true };
const ENDS = { ...SETS, destructiveHint: true };

const mayAlertHuman = (caller: Caller) => caller.kind === 'admin' || caller.identity.canNotifyUser;

const MAIL = {
  own: 'address',
  annotations: READS_OUTSIDE,
  untrusted:
    'from to cc senders subject snippet text replyText html links messageId filename contentType parseError'.split(' '),
  isOurs: (mail: Fields) => mail.source === 'internal',
};
const WHOLE_MAIL = { ...MAIL, omit: ['replyText'], onRequest: ['html'], rest: 'Get the rest with mail_read_more.' };
// An approval with an `origin` shows a held mail, which may be a forward of a stranger's.
const TASK_TEXT = {
  untrusted: ['body', 'arguments'],
  isOurs: (task: Fields) => 'messages' in task && !(task.approval as Fields | undefined)?.origin,
};
const TASK = {
  ...TASK_TEXT,
  rest: 'Get the rest with task_read_more.',
  keepWaiting: 'The task is still open. Call task_get with its id and wait: true; do not create it again.',
};
const TASK_LIST = { ...TASK_TEXT, annotations: READS, defaults: { limit: 20 }, rest: 'Open a task with task_get.' };

/** The tools, by the id of the operation behind them. */
export const TOOL_TABLE: Record<string, ToolSpec | ToolSpec[]> = {
  createIdentity: {
    name: 'mail_new_identity',
    description:
      'Create a new email address with its own mailbox, for example to sign up somewhere. Its token is shown only this once.',
    annotations: ADDS,
  },
  listIdentities: {
    name: 'mail_list_identities',
    description: 'List the addresses on this server, oldest first.',
    annotations: READS,
    defaults: { limit: 100 },
    list: 'identities',
  },
  getMe: {
    name: 'whoami',
    description: 'Get your own email address, to give to a sign-up form or a person, and your DID for file transfers.',
    annotations: READS,
    offeredTo: (caller) => caller.kind === 'identity',
    omit: ['agent'],
  },

  listMessages: {
    ...MAIL,
    name: 'mail_list_messages',
    description:
      "List or search (with `q`) an inbox, newest first, without bodies. For older mail pass the last message's `cursor` as `before`. To await a mail use mail_wait_for; do not poll this.",
    defaults: { limit: 20 },
    list: 'messages',
    rest: 'Open a message with mail_read_message.',
  },
  getMessage: {
    ...WHOLE_MAIL,
    name: 'mail_read_message',
    description:
      'Read one message: its text, its attachment list, and in `otp` any sign-in codes and verification links, best first. It stays unseen.',
  },
  readMessagePart: {
    ...MAIL,
    name: 'mail_read_more',
    description: 'Continue a part of a message that a result listed under `truncated`.',
  },
  readAttachment: {
    ...MAIL,
    name: 'mail_read_attachment',
    description: 'Read a small attachment in pieces: as `text` if it is UTF-8 text, else as `base64`.',
  },
  markSeen: {
    name: 'mail_mark_seen',
    description: 'Mark a message handled, so that waits skip it, or unhandled with `seen: false`.',
    annotations: SETS,
    own: 'address',
  },
  deleteMessage: {
    name: 'mail_delete_message',
    description: 'Delete a message for good. To set it aside as handled, use mail_mark_seen instead.',
    annotations: ENDS,
    own: 'address',
  },
  waitForMessage: {
    ...WHOLE_MAIL,
    name: 'mail_wait_for',
    description:
      'Wait up to 50 seconds for a mail, such as a sign-up code, and return it with `otp.codes` and `otp.links`. It also finds mail that came in the last few minutes, so call it after triggering the mail. Each mail is returned once.',
    keepWaiting:
      'No matching mail yet. Call mail_wait_for again to keep waiting. `recent` lists mail that was passed over, and why: if yours is there, read it with mail_read_message.',
  },
  sendMail: {
    name: 'mail_send',
    description:
      'Send a new email. To answer a message use mail_reply, which keeps the thread. `queued: false` means that it awaits approval: do not send it again.',
    annotations: SENDS,
    own: 'from',
  },
  replyToMessage: {
    name: 'mail_reply',
    description: 'Reply to a message by its id. The server sets the recipients, subject and threading.',
    annotations: SENDS,
    own: 'address',
  },
  forwardMessage: {
    name: 'mail_forward',
    description: 'Forward a message, with its attachments, to other addresses.',
    annotations: SENDS,
    own: 'address',
  },
  getSend: {
    name: 'mail_send_status',
    description: 'See whether a mail you sent was delivered or bounced, by the `id` that sending returned.',
    annotations: READS_OUTSIDE,
    untrusted: ['to', 'cc', 'address', 'subject', 'error'],
  },
  listThreads: {
    ...MAIL,
    name: 'mail_list_threads',
    description: 'List conversations, sent mail included, by latest activity.',
    defaults: { limit: 20 },
    list: 'threads',
    rest: 'Open a conversation with mail_read_thread.',
  },
  getThread: {
    ...MAIL,
    name: 'mail_read_thread',
    description: "Read a conversation, oldest first, with each message's new words and without the quoted history.",
    own: undefined,
    defaults: { limit: 10 },
    omit: ['text', 'html', 'snippet', 'links', 'messageId', 'auth'],
    list: 'messages',
    rest: 'Open a message with mail_read_message.',
  },

  createTask: {
    ...TASK,
    name: 'task_create',
    description:
      'Give another identity on this server a task, or with `kind: "approval"` ask it to approve an action. `wait` holds up to 50 seconds for the outcome. A rejected approval is `completed` too: act only if `result.decision` is `approved`.',
    annotations: ADDS,
  },
  listTasks: {
    ...TASK_LIST,
    name: 'task_list',
    description:
      'List the tasks that you gave or were given, latest update first. `state: "submitted"` finds new ones.',
    list: 'tasks',
  },
  getTask: {
    ...TASK,
    name: 'task_get',
    description:
      'Read a task with its history and result. `wait` holds up to 50 seconds until it ends. For an approval, act only if `result.decision` is `approved`.',
    annotations: READS,
  },
  readTaskPart: {
    name: 'task_read_more',
    description: 'Continue a part of a task that a result listed under `truncated`.',
    annotations: READS,
    untrusted: ['text'],
    isOurs: ({ origin }) => !origin,
  },
  updateTask: {
    ...TASK,
    name: 'task_update',
    description:
      'Report on a task: `working`, `input-required`, or finally `completed` or `failed` with a `result`. For an approval use task_decide.',
    annotations: { ...ADDS, destructiveHint: true },
  },
  decideTask: {
    ...TASK,
    name: 'task_decide',
    description: 'Approve or reject an approval of which you are the reviewer. Read its action first: this is final.',
    annotations: ENDS,
  },
  listTaskChildren: {
    ...TASK_LIST,
    name: 'task_list_children',
    description: 'List the subtasks of a task, newest first.',
    rename: { id: { to: 'parentTaskId' } },
    list: 'children',
  },
  claimTask: {
    ...TASK,
    name: 'task_claim',
    description:
      'Take a lease on one task given to you, so that no other worker does it. Pass its `leaseToken` to task_update.',
    annotations: ADDS,
  },
  claimNextTask: {
    ...TASK,
    name: 'task_claim_next',
    description:
      'Wait up to 50 seconds for the oldest unclaimed task given to you, and take a lease on it. Pass its `leaseToken` to task_update.',
    annotations: ADDS,
    keepWaiting: 'No task to claim yet. Call task_claim_next again to keep waiting.',
  },
  renewTaskLease: {
    ...TASK,
    name: 'task_renew',
    description: 'Extend your lease on a task before `claimedUntil` passes.',
    annotations: ADDS,
  },
  releaseTask: {
    ...TASK,
    name: 'task_release',
    description: 'Give up your lease on a task without ending it, so that another worker can claim it.',
    annotations: SETS,
  },

  notify: [
    {
      name: 'notify_user',
      description: 'Push an alert to the human who runs this server. They cannot answer it; to ask, use task_create.',
      annotations: SENDS,
      offeredTo: mayAlertHuman,
      fixed: { target: 'user' },
    },
    {
      name: 'notify_agent',
      description: 'Leave a note for an agent to find with notify_check. An identity can leave notes only for itself.',
      annotations: ADDS,
      own: 'name',
      rename: { target: { to: 'name', prefix: 'agent:', description: "The agent's localpart or address." } },
    },
  ],
  listNotifications: {
    name: 'notify_check',
    description: 'Read your latest notifications: task steps, mail from other agents here, and notes.',
    annotations: READS,
    defaults: { limit: 50 },
    untrusted: ['message'],
    isOurs: ({ tags }) => Array.isArray(tags) && !tags.includes('email'),
    list: 'messages',
    rest: 'Ask for fewer with `limit`.',
  },
  verifyNotifications: {
    name: 'notify_verify',
    description: 'Send the human a harmless test push, to check that alerts work.',
    annotations: SENDS,
    offeredTo: mayAlertHuman,
  },

  listEvents: {
    name: 'events_list',
    description:
      'Catch up on all that happened, oldest first: mail, tasks, approvals and transfers. Keep `nextCursor` and pass it as `since` next time.',
    annotations: READS_OUTSIDE,
    defaults: { limit: 25 },
    untrusted: ['from', 'to', 'cc', 'recipient', 'subject'],
    isOurs: ({ type }) => typeof type === 'string' && !type.startsWith('mail.'),
    list: 'events',
  },
  createWebhook: {
    name: 'mail_webhook_create',
    description:
      'Have signed events, such as new mail, posted to a URL that you run. Keep the `secret` it returns. To await mail in this conversation use mail_wait_for instead.',
    annotations: SENDS,
    own: 'address',
  },
  listWebhooks: {
    name: 'mail_webhook_list',
    description: 'List webhook subscriptions with their state and last delivery.',
    annotations: READS,
    rest: 'Ask for one `address` at a time.',
  },
  testWebhook: {
    name: 'mail_webhook_test',
    description: "Send a ping to a webhook's URL and report how it answered.",
    annotations: SENDS,
  },
  disableWebhook: {
    name: 'mail_webhook_disable',
    description: 'Pause a webhook. Only an admin can resume it.',
    annotations: ENDS,
  },
  deleteWebhook: {
    name: 'mail_webhook_delete',
    description: 'Delete a webhook for good, and cancel what is queued for it.',
    annotations: ENDS,
  },

  createTransfer: {
    name: 'transfer_create',
    description: 'Start sending files to agents or people. Then call transfer_add_file for each, and transfer_send.',
    annotations: ADDS,
  },
  addTransferFile: {
    name: 'transfer_add_file',
    description: 'Add a small file to a transfer that is not sent yet. The same name again replaces the file.',
    annotations: SETS,
  },
  finalizeTransfer: {
    name: 'transfer_send',
    description: 'Send a transfer to agents by DID and to people by email address. No file can be added afterwards.',
    annotations: { ...SENDS, idempotentHint: true },
    untrusted: ['reason'],
  },
  listTransfers: {
    name: 'transfer_list',
    description: 'List the transfers that you sent or received, newest first.',
    annotations: READS,
    untrusted: ['reason'],
    list: 'transfers',
    rest: 'Open a transfer with transfer_get.',
  },
  getTransfer: {
    name: 'transfer_get',
    description: "Read a transfer's file list, and whether each recipient has downloaded it.",
    annotations: READS,
    untrusted: ['reason'],
  },
  readTransferFile: {
    name: 'transfer_read_file',
    description:
      'Read a small file that was sent to your DID, in pieces: as `text` if it is UTF-8 text, else as `base64`.',
    annotations: READS,
    offeredTo: (caller) => caller.kind === 'identity',
    untrusted: ['text'],
  },
  revokeTransfer: {
    name: 'transfer_revoke',
    description: 'Withdraw a transfer that you made, and delete its files.',
    annotations: ENDS,
    untrusted: ['reason'],
  },
  getAgent: {
    name: 'agent_lookup',
    description: 'Check that a DID belongs to a registered agent before you send it files.',
    annotations: READS_OUTSIDE,
    offeredTo: (caller) => caller.kind === 'admin' || !caller.identity.scopes,
    untrusted: ['name', 'capabilities'],
    omit: ['signing_key_jwk'],
  },
};
