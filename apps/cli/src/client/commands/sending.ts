import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { ACT_AS, calls, type Fields, type Flag, inMailbox, lists, ONLY_ADDRESS, type Spec } from '../spec.ts';
import { fields, paragraphs, table } from '../terminal.ts';

const TO: Flag = ['!-t, --to <list>', 'the recipients'];
const CONTENT: Flag[] = [
  ['--text <body>', 'the text; - for standard input'],
  ['--html <file>', 'a file with the HTML version'],
  ['--cc <list>', 'copies'],
  ['--bcc <list>', 'blind copies'],
  ['--reply-to <list>', 'where answers should go'],
  ['--attach <path>', 'a file to attach; repeat for more'],
];

async function withAttachments({ attach, ...mail }: Fields): Promise<Fields> {
  const read = async (path: string) => ({ filename: basename(path), content: await readFile(path, 'base64') });
  return attach ? { ...mail, attachments: await Promise.all((attach as string[]).map(read)) } : mail;
}

const OUTGOING = {
  prepare: withAttachments,
  show: (receipt: { approvalTaskId?: string }) =>
    paragraphs(fields(receipt), receipt.approvalTaskId && 'NOT SENT YET: it waits for approval.'),
};

export const SENDING: Spec[] = [
  calls('send', 'send a mail; its text is --text or standard input', 'sendMail', {
    ...OUTGOING,
    own: 'from',
    stdin: 'text',
    flags: [TO, ['!-s, --subject <text>', 'the subject'], ACT_AS, ...CONTENT],
    examples: [
      '--to dana@example.org --subject Hello --text "It works."',
      'make test 2>&1 | postern send -t dana@example.org -s "Test run" --attach report.pdf',
    ],
  }),
  calls('messages reply <id>', 'answer a message; the text is --text or standard input', 'replyToMessage', {
    ...OUTGOING,
    ...inMailbox(...CONTENT, ['--all', 'answer all its recipients'], ['--force', 'answer even an automated mail']),
    stdin: 'text',
    examples: ['42 --all --text "Thursday suits me."'],
  }),
  calls('messages forward <id>', 'pass a message on, with its attachments', 'forwardMessage', {
    ...OUTGOING,
    ...inMailbox(TO, ...CONTENT),
    examples: ['42 --to dana@example.org --text "For you."'],
  }),
  lists('sent list', 'list sent mail, newest first', 'listSends', ['id', 'sentAt', 'status', 'to', 'subject'], {
    flags: [ONLY_ADDRESS],
  }),
  calls('sent show <id>', 'show the outcome for each recipient', 'getSend', {
    show: ({ recipients, ...send }) => paragraphs(fields(send), table(recipients, ['address', 'status', 'error'])),
  }),
];
