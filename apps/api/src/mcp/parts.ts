// Operations that only MCP has: where REST sends bytes or a body of any size, a model needs pieces.
import { isUtf8 } from 'node:buffer';
import { openMailbox } from '@postern/core/access/mailbox';
import { openAttachment } from '@postern/core/mail/files';
import { clip } from '@postern/core/mail/parse/storable';
import { getMessage, messageRef } from '@postern/core/mail/read';
import { type Operation, operation } from '@postern/core/operations/operation';
import { invalidRequest } from '@postern/core/platform/errors';
import { getTask } from '@postern/core/tasks/read';
import { type TaskView, taskIdSchema } from '@postern/core/tasks/schemas';
import { agentDownload, readFile } from '@postern/core/transfers/download';
import { FILE_ACCESS, filePathSchema, uploadFile } from '@postern/core/transfers/upload';
import { fileSchema } from '@postern/core/transfers/view';
import { z } from 'zod';
import { RESULT_BYTES } from './bound.ts';
import type { Fields } from './spec.ts';

// JSON's escapes can double text, and base64 takes a token for little more than each byte.
const TEXT_PIECE_BYTES = 11_000;
const BINARY_PIECE_BYTES = 7500;
const MAX_UPLOAD_CHARACTERS = 4_000_000;

const offset = z.int().min(0).default(0).describe('The `nextOffset` of the last result.');
const part = z.string().max(200).default('text').describe('As `truncated` names it.');
const nextOffset = z.int().nullable().describe('Null at the end.');
const excerptSchema = z.object({ text: z.string(), length: z.int(), nextOffset });

/** A piece of one field of a result: of its text, or of its JSON if it is no text. */
function excerpt(whole: unknown, path: string, start: number) {
  const value = path
    .split('.')
    .reduce((parent, key) => (Object.hasOwn(Object(parent), key) ? (parent as Fields)[key] : undefined), whole);
  if (value === undefined) throw invalidRequest('part', 'names no field of the result');
  const all = typeof value === 'string' ? value : JSON.stringify(value);
  const room = RESULT_BYTES * 0.9;
  let text = clip(all.slice(start), room);
  while (Buffer.byteLength(JSON.stringify(text)) > room) text = clip(text, Math.floor(text.length * 0.9));
  const end = start + text.length;
  return { text, length: all.length, nextOffset: end < all.length ? end : null };
}

const readMessagePart = operation({
  ...getMessage,
  id: 'readMessagePart',
  summary: 'Read more of a message',
  access: 'read:messages',
  input: z.strictObject({ ...messageRef, part, offset }),
  output: excerptSchema.extend({ source: z.string() }),
  async handler(ctx, { id, address, part, offset }, call) {
    const message = (await getMessage.handler(ctx, { id, address }, call)) as { source: string };
    return { ...excerpt(message, part, offset), source: message.source };
  },
});

const readTaskPart = operation({
  ...getTask,
  id: 'readTaskPart',
  summary: 'Read more of a task',
  access: 'identity',
  input: z.strictObject({ id: taskIdSchema, part: part.unwrap(), offset }),
  output: excerptSchema.extend({ origin: z.string().optional() }),
  async handler(ctx, { id, part, offset }, call) {
    const task = (await getTask.handler(ctx, { id }, call)) as TaskView;
    // A claim's result holds the task under `task`.
    return { ...excerpt(task, part.replace(/^task\./, ''), offset), origin: task.approval?.origin };
  },
});

const pieceSchema = z.object({ size: z.int(), text: z.string().optional(), base64: z.string().optional(), nextOffset });
const pieceInput = { offset, base64: z.boolean().optional().describe('Get base64 even for text.') };

/** The next piece of a file, from up to `TEXT_PIECE_BYTES` of it. A piece of text ends on a whole character. */
function pieceOf(bytes: Buffer, size: number, start: number, asBase64 = false): z.input<typeof pieceSchema> {
  const spare = start + bytes.length < size ? [0, 1, 2, 3] : [0];
  const whole = spare.map((count) => bytes.subarray(0, bytes.length - count)).find((head) => isUtf8(head));
  const text = asBase64 ? undefined : whole?.toString();
  const isText = text !== undefined && !/[^\P{Cc}\t\n\r]/u.test(text);
  const taken = isText && whole ? whole : bytes.subarray(0, BINARY_PIECE_BYTES);
  const end = start + taken.length;
  return { size, ...(isText ? { text } : { base64: taken.toString('base64') }), nextOffset: end < size ? end : null };
}

const readAttachment = operation({
  id: 'readAttachment',
  method: 'GET',
  path: '/v1/messages/:id/attachments/:attachmentId',
  summary: 'Read an attachment',
  access: 'read:messages',
  input: z.strictObject({
    ...messageRef,
    attachmentId: z.string().max(10).describe("Its `id` in the message's `attachments`."),
    ...pieceInput,
  }),
  output: pieceSchema.extend({ filename: z.string(), contentType: z.string() }),
  async handler(ctx, { address, id, attachmentId, offset, base64 }, { caller }) {
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    const { filename, contentType, size, read } = await openAttachment(ctx.sql, mailbox.id, id, attachmentId);
    const bytes = await read(offset, TEXT_PIECE_BYTES);
    return {
      filename: clip(filename, 255),
      contentType: clip(contentType, 255),
      ...pieceOf(bytes, size, offset, base64),
    };
  },
});

const TRANSFER_FILE = { ...FILE_ACCESS, path: '/v1/transfers/:id/files/:name' };

const readTransferFile = operation({
  ...TRANSFER_FILE,
  id: 'readTransferFile',
  method: 'GET',
  summary: 'Read a transferred file',
  input: filePathSchema.extend({
    name: filePathSchema.shape.name.describe("As in the transfer's `files`."),
    ...pieceInput,
  }),
  output: pieceSchema,
  async handler(ctx, { id, name, offset, base64 }, { caller }) {
    const download = await agentDownload(ctx, caller, id, name);
    const { size } = download.file;
    if (offset > size) throw invalidRequest('offset', 'is past the end of the file');
    const chunks: Buffer[] = [];
    for await (const chunk of readFile(ctx, download, offset, Math.min(size, offset + TEXT_PIECE_BYTES))) {
      chunks.push(chunk);
    }
    return pieceOf(Buffer.concat(chunks), size, offset, base64);
  },
});

const addTransferFile = operation({
  ...TRANSFER_FILE,
  id: 'addTransferFile',
  method: 'PUT',
  summary: 'Add a file to a transfer',
  maxBodyBytes: 2 * MAX_UPLOAD_CHARACTERS,
  input: filePathSchema.extend({
    text: z.string().max(MAX_UPLOAD_CHARACTERS).optional().describe('The content, stored as UTF-8.'),
    base64: z
      .string()
      .max(MAX_UPLOAD_CHARACTERS, { abort: true })
      .overwrite((text) => text.replace(/\s+/g, ''))
      .pipe(z.base64())
      .optional()
      .describe('The content as bytes, instead of `text`.'),
  }),
  output: fileSchema,
  async handler(ctx, { id, name, text, base64 }, { caller }) {
    if ((text === undefined) === (base64 === undefined)) throw invalidRequest('text', 'give either text or base64');
    const content = text === undefined ? Buffer.from(base64 ?? '', 'base64') : Buffer.from(text);
    return uploadFile(ctx, caller, { id, name, size: content.length, body: [content] });
  },
});

export const PART_OPERATIONS: Operation[] = [
  readMessagePart,
  readTaskPart,
  readAttachment,
  readTransferFile,
  addTransferFile,
];
