import { z } from 'zod';
import type { Call } from '../operations/operation.ts';
import { timeSchema } from '../operations/schemas.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { UNCOUNTED_BYTES } from '../platform/memory.ts';
import { storedText } from './content.ts';
import { mailCursor } from './mailbox.ts';
import type { MailContent, Message } from './tables.ts';

export const messageSummarySchema = z
  .object({
    id: z.string(),
    threadId: z.string(),
    cursor: z.string().describe('Pass it as `since` for newer mail, or as `before` for older.'),
    from: z.string(),
    to: z.string(),
    subject: z.string(),
    date: timeSchema,
    receivedAt: timeSchema,
    seen: z.boolean(),
    snippet: z.string(),
    hasOtp: z.boolean(),
    hasAttachments: z.boolean(),
    source: z.enum(['internal', 'external']),
    taskId: z.string().optional(),
    taskState: z.string().optional(),
  })
  .meta({ id: 'MessageSummary' });

export const messageSchema = messageSummarySchema
  .extend({
    messageId: z.string().nullable().describe('The Message-ID header.'),
    cc: z.string(),
    text: z.string(),
    html: z.string().optional(),
    replyText: z.string().describe('The new words, without quoted history or signature.'),
    otp: z.object({ codes: z.array(z.string()), links: z.array(z.string()) }).describe('Best candidate first.'),
    links: z.array(z.string()),
    attachments: z.array(
      z.object({ id: z.string(), filename: z.string().nullable(), contentType: z.string(), size: z.int() }),
    ),
    auth: z.object({ spf: z.string(), dkim: z.string(), dmarc: z.string() }),
    authenticated: z.boolean().describe('Whether the From address is proven.'),
    automated: z.boolean(),
    hiddenText: z.boolean(),
    parseError: z.string().optional().describe('Why the body could not be read. The raw mail is kept.'),
  })
  .meta({ id: 'Message' });

export type SummaryRow = Pick<
  Message,
  | 'id'
  | 'identityId'
  | 'threadId'
  | 'fromText'
  | 'toText'
  | 'subject'
  | 'date'
  | 'receivedAt'
  | 'seen'
  | 'snippet'
  | 'hasOtp'
  | 'attachmentCount'
  | 'source'
  | 'taskId'
  | 'taskState'
>;

type Body = Pick<MailContent, 'details' | 'html'> & { text: string };

export type FullRow = SummaryRow &
  Pick<Message, 'messageId' | 'automated' | 'authenticated' | 'contentId' | 'folder'> &
  Body;

/** The columns of a `SummaryRow`, from `messages m`. */
export const summaryColumns = (sql: Sql): Fragment => sql`
  m.id, m.identity_id, m.thread_id, m.from_text, m.to_text, m.subject, m.date, m.received_at, m.seen, m.snippet,
  m.has_otp, m.attachment_count, m.source, m.task_id, m.task_state`;

/** A message as a query finds it. A large body is left in the database, for `withBody` to fetch. */
export type FoundRow = Omit<FullRow, keyof Body> & { bodyBytes: number } & (Body | Record<keyof Body, null>);

/** The size of the text and HTML of `mail_contents c`, which PostgreSQL knows without reading them. */
export const bodyBytes = (sql: Sql): Fragment =>
  sql`(coalesce(octet_length(c.text), octet_length(c.raw)) + coalesce(octet_length(c.html), 0))`;

/** The columns of a `FoundRow`, from `messages m` and `mail_contents c`. */
export function foundColumns(sql: Sql): Fragment {
  const ifSmall = (value: Fragment) => sql`case when ${bodyBytes(sql)} <= ${UNCOUNTED_BYTES} then ${value} end`;
  return sql`
    ${summaryColumns(sql)}, m.message_id, m.automated, m.authenticated, m.content_id, m.folder,
    ${bodyBytes(sql)} as body_bytes, ${ifSmall(sql`c.details`)} as details, ${ifSmall(sql`c.html`)} as html,
    ${ifSmall(storedText(sql))} as text`;
}

/** Fetches a large body once there is room for it, so call it outside transactions. */
export async function withBody<Row extends FoundRow>(sql: Sql, call: Call, row: Row): Promise<Row & Body> {
  if (row.details) return row as Row & Body;
  // An answer holds the text twice: as `text` and as `replyText`.
  await call.makeRoom?.(2 * row.bodyBytes);
  const [body] = await sql<Body[]>`
    select c.details, c.html, ${storedText(sql)} as text from mail_contents c where c.id = ${row.contentId}`;
  if (!body) throw notFound();
  return { ...row, ...body };
}

export const summaryView = (row: SummaryRow): z.input<typeof messageSummarySchema> => ({
  id: String(row.id),
  threadId: String(row.threadId),
  cursor: mailCursor(row.identityId, row.id),
  from: row.fromText,
  to: row.toText,
  subject: row.subject,
  date: row.date.toISOString(),
  receivedAt: row.receivedAt.toISOString(),
  seen: row.seen,
  snippet: row.snippet,
  hasOtp: row.hasOtp,
  hasAttachments: row.attachmentCount > 0,
  source: row.source,
  taskId: row.taskId ?? undefined,
  taskState: row.taskState ?? undefined,
});

export const messageView = ({ details, ...row }: FullRow): z.input<typeof messageSchema> => ({
  ...summaryView(row),
  messageId: row.messageId,
  cc: details.cc.join(', '),
  text: row.text,
  html: row.html ?? undefined,
  replyText: details.replyText ?? row.text,
  otp: details.otp,
  links: details.links,
  attachments: details.attachments.map(({ filename, contentType, size }, position) => ({
    id: String(position + 1),
    filename,
    contentType,
    size,
  })),
  auth: details.auth,
  authenticated: row.authenticated,
  automated: row.automated,
  hiddenText: details.hiddenText,
  parseError: details.fault ?? undefined,
});
