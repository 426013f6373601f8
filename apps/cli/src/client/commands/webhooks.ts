import type { Schemas } from '@postern/sdk/operations.gen';
import { EXIT } from '../failure.ts';
import { calls, type Flag, inMailbox, lists, ONLY_ADDRESS, type Spec } from '../spec.ts';
import { type Column, fields, paragraphs, quoted, table } from '../terminal.ts';

const SETTINGS: Flag[] = [
  ['--events <list>', 'such as mail.received,task.updated'],
  ['--content-scope <scope>', 'metadata, or preview to include text and codes'],
  ['--description <text>', 'a note to yourself'],
  ['--max-in-flight <n>', 'how many requests at once'],
];
const ATTEMPT: Column<Schemas['DeliveryAttempt']>[] = ['ts', 'attempt', 'outcome', 'status', 'reason'];

export const WEBHOOKS: Spec[] = [
  calls('webhooks create <url>', 'subscribe a URL, by default to mail.received', 'createWebhook', {
    ...inMailbox(...SETTINGS, ['--format <format>', 'v1, standard or relay', 'signatureScheme']),
    prepare: (input) => ({ events: ['mail.received'], ...input }),
    examples: ['https://example.com/hook', "https://example.com/hook --address '*' --events approval.requested"],
  }),
  lists(
    'webhooks list',
    'list subscriptions',
    'listWebhooks',
    ['id', 'address', 'state', ['pending', (hook) => hook.pendingCount], 'url'],
    { whole: true, flags: [ONLY_ADDRESS] },
  ),
  calls('webhooks show <id>', 'show a subscription', 'getWebhook'),
  calls('webhooks update <id>', 'change a subscription', 'updateWebhook', {
    flags: [['--url <url>', 'a new target'], ...SETTINGS],
  }),
  calls('webhooks delete <id>', 'delete a subscription', 'deleteWebhook', {
    confirm: 'Delete this subscription and cancel its pending deliveries?',
  }),
  calls('webhooks test <id>', 'send a ping: exit 4 unless the receiver takes it', 'testWebhook', {
    exitCode: ({ outcome }) => (outcome === 'success' ? 0 : EXIT.no),
  }),
  calls('webhooks disable <id>', 'pause a subscription', 'disableWebhook'),
  calls('webhooks enable <id>', 'resume it', 'enableWebhook'),
  calls('webhooks secret <id>', 'print its signing secret', 'getWebhookSecret', { show: ({ secret }) => secret }),
  calls('webhooks rotate-secret <id>', 'replace the secret; both sign for a while', 'rotateWebhookSecret', {
    flags: [['--force', 'even while the last rotation still overlaps']],
  }),
  lists('webhooks deliveries <id>', 'list its attempts', 'listWebhookDeliveries', ['deliveryId', 'type', ...ATTEMPT]),
  calls('webhooks replay <id>', 'send past events again', 'replayWebhook', {
    flags: [
      ['!--since <time>', 'a time, or a while ago such as 2h'],
      ['--until <time>', 'the same (default: now)'],
      ['--only <which>', 'failed (the default), missing or all'],
      ['--dry-run', 'only count them'],
    ],
    prepare: (input) => ({ only: 'failed', ...input }),
    examples: ['$id --since 3d --dry-run'],
  }),
  lists(
    'dead-letters list',
    'list them, newest first',
    'listDeadLetters',
    ['deliveryId', 'ts', 'type', 'reason', 'url'],
    {
      flags: [['--webhook <id>', "only this subscription's", 'webhookId']],
    },
  ),
  calls('dead-letters show <deliveryId>', 'show a delivery, its attempts and its body', 'getDelivery', {
    show: ({ attempts, request, ...delivery }) =>
      paragraphs(
        fields(delivery),
        table(attempts, [...ATTEMPT, 'response']),
        request ? quoted(request.body) : undefined,
      ),
  }),
  calls('dead-letters redeliver <deliveryId>', 'send one again; "webhooks replay" sends many', 'redeliver'),
];
