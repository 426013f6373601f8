import type { Input, Schemas } from '@postern/sdk/operations.gen';
import type { ListenInput } from '../listen.ts';
import { type Flag, lists, ONLY_ADDRESS, runs, type Session, type Spec } from '../spec.ts';
import { oneLine, print, remark } from '../terminal.ts';

const FEED: Flag[] = [
  ONLY_ADDRESS,
  ['--types <list>', 'only these, such as mail.received,task.updated'],
  ['--since <time>', 'start after a cursor, a time, or a while ago such as 2h'],
];

const gist = ({ data }: Schemas['Event']) =>
  [data.decision, data.subject ?? data.title ?? data.file].filter(Boolean).join(': ');

export async function follow(feed: Input<'streamEvents'>, { client, json, self }: Session): Promise<undefined> {
  // The stream tries for ever, so a wrong URL has to fail here.
  await self();
  const onConnection = (connected: boolean) => remark(connected ? 'Ready.' : 'Connection lost; trying again.');
  for await (const event of client.streamEvents(feed, { onConnection })) {
    const { createdAt, type, id, data } = event;
    print(json ? JSON.stringify(event) : [createdAt, type, id, data.address, gist(event)].map(oneLine).join('  '));
  }
}

export const EVENTS: Spec[] = [
  lists(
    'events list',
    'list events, oldest first',
    'listEvents',
    ['id', 'createdAt', 'type', ['address', ({ data }) => data.address], ['about', gist]],
    { flags: FEED, examples: ['--since 1h --types mail.received'] },
  ),
  runs('events follow', 'print events as they happen, one a line', follow, {
    flags: FEED,
    examples: ['--json | jq -r .type'],
  }),
  runs(
    'listen',
    'relay events to a local receiver, as signed webhooks',
    async (input: ListenInput, session) => (await import('../listen.ts')).listen(input, session),
    {
      flags: [
        ['!--forward-to <url>', 'the receiver'],
        ...FEED,
        ['--fresh', 'start from now, not where the last run stopped'],
      ],
      examples: [
        '--forward-to localhost:3000/hook --types mail.received',
        'POSTERN_WEBHOOK_SECRET=$secret postern listen --forward-to localhost:3000/hook',
      ],
    },
  ),
];
