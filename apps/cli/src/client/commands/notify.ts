import { calls, lists, type Spec } from '../spec.ts';

export const NOTIFY: Spec[] = [
  calls('notify <title> [message]', 'notify the human or an agent; the message may be standard input', 'notify', {
    stdin: 'message',
    flags: [
      ['--agent <name>', "an identity's localpart or address, instead of the human"],
      ['--level <level>', 'urgent, normal or low'],
      ['--tags <list>', 'tags'],
    ],
    prepare: ({ agent, ...input }) => ({ ...input, target: agent === undefined ? 'user' : `agent:${agent}` }),
    examples: ['"Build broke" "main is red" --level urgent'],
  }),
  lists(
    'notifications list',
    "list a route's notifications, newest first",
    'listNotifications',
    [['time', ({ time }) => new Date(time * 1000).toISOString()], 'priority', 'title', 'message'],
    {
      flags: [
        ['--topic <topic>', 'self, user-alerts, user-low or agent:<name>'],
        ['--since <age>', 'such as 45s or 1h'],
      ],
    },
  ),
  calls('notifications verify', 'check that a push gets through ntfy', 'verifyNotifications'),
];
