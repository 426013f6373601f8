import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { FileDelivery, FileSource } from '@postern/sdk/files';
import type { Schemas } from '@postern/sdk/operations.gen';
import { UsageError } from '../failure.ts';
import { withProgress } from '../progress.ts';
import { ACT_AS, calls, lists, ONLY_ADDRESS, runs, type Session, type Spec } from '../spec.ts';
import { byteSize, type Column, fields, paragraphs, table } from '../terminal.ts';
import { FOLDER, showPaths } from './messages.ts';

const SIZE: Column<{ size: number }> = ['size', ({ size }) => byteSize(size)];

const showTransfer = ({ id, from, title, message, state, expires_at, files, recipients }: Schemas['Transfer']) =>
  paragraphs(
    fields({ id, from, title, message, state, expires_at }),
    files.length > 0 && table(files, [SIZE, 'sha256', 'name']),
    recipients.length > 0 && table(recipients, ['recipient', 'state', 'reason']),
  );

export async function fileSource(path: string): Promise<FileSource> {
  const found = await stat(path);
  if (!found.isFile()) throw new UsageError(`${path} is not a file; pack a folder with tar or zip first`);
  await access(path, constants.R_OK);
  // Not `openAsBlob`, which on Node 20 gets sizes past 4 GiB wrong.
  return { name: basename(path), size: found.size, stream: () => ReadableStream.from(createReadStream(path)) };
}

async function send({ paths, ...delivery }: Omit<FileDelivery, 'files'> & { paths: string[] }, { client }: Session) {
  const files = await Promise.all(paths.map(fileSource));
  return withProgress((options) => client.sendFiles({ ...delivery, files }, options));
}

async function download({ id, names, dir = '.' }: { id: string; names: string[]; dir?: string }, { client }: Session) {
  const { saveTransfer } = await import('@postern/sdk/save');
  return withProgress((options) => saveTransfer(client, { id, names, folder: dir }, options));
}

export const TRANSFERS: Spec[] = [
  runs('transfers send <paths...>', 'send files to agents and people', send, {
    flags: [
      ['!-t, --to <list>', "agents' DIDs and people's addresses", 'recipients'],
      ['--title <text>', 'a title'],
      ['--message <body>', 'a note; - for standard input'],
      ['--expires-in <duration>', 'how long the files are kept (default: 7d)', 'expires_in'],
      ACT_AS,
    ],
    show: showTransfer,
    examples: ['report.pdf data.csv --to dana@example.org --title "Q3 figures"'],
  }),
  lists('transfers list', 'list transfers, newest first', 'listTransfers', ['id', 'state', SIZE, 'from', 'title'], {
    flags: [['--direction <direction>', 'sent or received'], ONLY_ADDRESS],
  }),
  calls('transfers show <id>', "show its files and each recipient's state", 'getTransfer', { show: showTransfer }),
  runs(
    'transfers download <id> [names...]',
    'save the files sent to your DID, checked against their SHA-256',
    download,
    {
      flags: [FOLDER],
      show: showPaths,
      examples: ['$id --dir received'],
    },
  ),
  calls('transfers revoke <id>', 'take a transfer back and remove its files', 'revokeTransfer', { show: showTransfer }),
];
