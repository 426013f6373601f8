import type { WaitFilter } from '@postern/sdk/inbox';
import type { Schemas } from '@postern/sdk/operations.gen';
import { printBytes } from '../download.ts';
import { UsageError } from '../failure.ts';
import { calls, type Flag, inMailbox, lists, ONLY_ADDRESS, runs, type Session, type Spec } from '../spec.ts';
import { byteSize, type Column, cut, fields, oneLine, paragraphs, quoted, table } from '../terminal.ts';

type Message = Schemas['Message'];
type MessageId = { address: string; id: string };

const SENDER: Column<{ from: string }> = ['from', ({ from }) => cut(/<([^<>]+)>$/.exec(from)?.[1] ?? from, 40)];
const SUMMARY: Column<Schemas['MessageSummary']>[] = [
  'id',
  'receivedAt',
  [
    'flags',
    (mail) => [!mail.seen && 'new', mail.hasOtp && 'otp', mail.hasAttachments && 'files'].filter(Boolean).join(' '),
  ],
  SENDER,
  'subject',
];
const FILTERS: Flag[] = [
  ['--from <sender>', 'only from this address or @domain'],
  ['--unseen', 'only mail not marked seen'],
  ['--has-otp', 'only mail with a code or a verification link'],
  ['--since <time>', 'oldest first after a cursor, a time, or a while ago such as 2h'],
];

const ifAny = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

function showMessage(mail: Message, body = mail.text): string {
  const { id, threadId: thread, from, to, date, subject, authenticated, otp } = mail;
  const files = mail.attachments.map((file) => `${file.filename ?? file.id} (${byteSize(file.size)})`);
  const found = { codes: ifAny(otp.codes), links: ifAny(otp.links), attachments: ifAny(files) };
  const head = { id, thread, from, authenticated, to, cc: mail.cc || undefined, date, subject, ...found };
  return paragraphs(fields(head), quoted(body));
}

type Wait = WaitFilter & { address: string; code?: true; link?: true };

async function wait({ address, code, link, ...filter }: Wait, { client }: Session) {
  if (code && link) throw new UsageError('give --code or --link, not both');
  const inbox = client.inbox(address);
  if (code) return { code: await inbox.waitForCode(filter) };
  return link ? { link: await inbox.waitForLink(filter) } : inbox.waitForMessage(filter);
}

async function saveAttachments(
  { dir = '.', only, ...mail }: MessageId & { dir?: string; only?: string },
  { client }: Session,
) {
  const { saveDownload } = await import('@postern/sdk/save');
  const { attachments } = await client.getMessage(mail);
  const wanted = attachments.filter(({ id, filename }) => only === undefined || only === id || only === filename);
  if (wanted.length === 0) throw new Error(`message ${mail.id} has no attachment ${only ?? 'at all'}`);
  const saved = [];
  for (const { id: attachmentId, filename } of wanted) {
    const response = await client.download('getAttachment', { ...mail, attachmentId });
    saved.push(await saveDownload(response, dir, { name: filename ?? `attachment-${attachmentId}` }));
  }
  return saved;
}

async function readThread(input: { id: string; address?: string }, { client }: Session) {
  const messages = [];
  for await (const message of client.paginate('getThread', input)) messages.push(message);
  return messages;
}

export const showPaths = (saved: { path: string }[]) => saved.map(({ path }) => path).join('\n');
export const FOLDER: Flag = ['-d, --dir <folder>', 'where to save (default: here); no file is ever replaced'];

export const MESSAGES: Spec[] = [
  runs('wait', 'wait for a mail, or only its code or link', wait, {
    ...inMailbox(
      ['--code', 'print only the code'],
      ['--link', 'print only the verification link'],
      ['--from <sender>', 'only from exactly this address or @domain'],
      ['--from-contains <text>', 'only if the sender holds this'],
      ['--subject <text>', 'only if the subject holds this', 'subjectContains'],
      ['--authenticated', 'only if the sender is proven'],
      ['--since <time>', 'the oldest match after a cursor, a time, or a while ago such as 5m'],
      ['--timeout <duration>', 'then exit with 3 (default: 2m)', 'timeoutSec'],
    ),
    show: (found) => ('id' in found ? showMessage(found) : oneLine(found.code ?? found.link)),
    examples: ['code=$(postern wait --code --from @github.com)', '--link --subject confirm --timeout 10m'],
  }),
  lists('messages list', 'list an inbox, newest first', 'listMessages', SUMMARY, {
    ...inMailbox(...FILTERS),
    examples: ['--unseen', '--address scout@agents.test --all --json'],
  }),
  lists('messages search <words...>', 'find the mail that holds all these words', 'listMessages', SUMMARY, {
    ...inMailbox(...FILTERS),
    prepare: ({ words, ...input }) => ({ ...input, q: (words as string[]).join(' ') }),
    examples: ['invoice march --from @example.com'],
  }),
  runs(
    'messages read <id>',
    'show a message, without marking it seen',
    ({ address, id }: MessageId & { html?: true }, { client }) => client.getMessage({ address, id }),
    {
      ...inMailbox(['--html', 'show the HTML source instead of the text']),
      show: (mail, { html }) => showMessage(mail, html && mail.html),
    },
  ),
  calls('messages seen <id>', 'mark a message handled', 'markSeen', inMailbox()),
  calls('messages unseen <id>', 'mark it unhandled again', 'markSeen', {
    ...inMailbox(),
    prepare: (input) => ({ ...input, seen: false }),
  }),
  calls('messages delete <id>', 'delete a message', 'deleteMessage', inMailbox()),
  runs(
    'messages raw <id>',
    'print a message as it arrived',
    async (mail: MessageId, { client }) => printBytes(await client.download('getRawMessage', mail)),
    { ...inMailbox(), examples: ['42 > mail.eml'] },
  ),
  runs(
    'messages attachments <id>',
    "list a message's attachments",
    async (mail: MessageId, { client }) => (await client.getMessage(mail)).attachments,
    {
      ...inMailbox(),
      show: (files) => table(files, ['id', ['size', ({ size }) => byteSize(size)], 'contentType', 'filename']),
    },
  ),
  runs('messages download <id> [only]', 'save its attachments, or only the one with this id or name', saveAttachments, {
    ...inMailbox(FOLDER),
    show: showPaths,
    examples: ['42 --dir invoices', '42 report.pdf'],
  }),
  lists(
    'threads list',
    'list conversations, latest first',
    'listThreads',
    [
      'id',
      'updatedAt',
      ['mails', (thread) => thread.messageCount],
      ['unseen', (thread) => thread.unseenCount],
      'subject',
    ],
    inMailbox(),
  ),
  runs('threads read <id>', 'show a conversation, without its quoted history', readThread, {
    ...inMailbox(),
    show: (messages) => paragraphs(...messages.map((mail) => showMessage(mail, mail.replyText))),
  }),
  lists(
    'quarantine list',
    'list held mail',
    'listQuarantine',
    ['id', 'receivedAt', 'address', 'reason', SENDER, 'subject'],
    {
      flags: [ONLY_ADDRESS, ['--unrouted', 'only mail that reached nobody']],
    },
  ),
  calls('quarantine read <id>', 'show a held message', 'getQuarantined', {
    show: (mail) => paragraphs(`Held: ${mail.reason}`, showMessage(mail)),
  }),
  calls('quarantine release <id>', 'put a held message into an inbox', 'releaseMessage', {
    flags: [['-a, --address <address>', 'the inbox, for mail that reached nobody']],
  }),
];
