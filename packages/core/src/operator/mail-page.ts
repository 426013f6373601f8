import { storedText } from '../mail/content.ts';
import { readStoredFiles } from '../mail/files.ts';
import { readMessageId } from '../mail/mailbox.ts';
import type { MailDetails } from '../mail/tables.ts';
import type { Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';

const MAX_HTML_BYTES = 1024 * 1024;
const MAX_INLINE_IMAGE_BYTES = 8 * 1024 * 1024;
// Not SVG, which is a document.
const RASTER_IMAGE = /^image\/(png|jpeg|gif|webp|avif)$/;

/** The mail's own images as data URLs, by Content-ID (RFC 2392), for as many as fit. */
async function readInlineImages(sql: Sql, contentId: number, attachments: MailDetails['attachments']) {
  let room = MAX_INLINE_IMAGE_BYTES;
  const wanted = attachments.flatMap((file, position) => {
    if (!file.contentId || !RASTER_IMAGE.test(file.contentType) || file.size > room) return [];
    room -= file.size;
    return [position];
  });
  const images = await readStoredFiles(sql, contentId, wanted);
  return new Map(
    wanted.map((position, index) => [
      attachments[position]?.contentId ?? '',
      `data:${attachments[position]?.contentType};base64,${images[index]?.toString('base64')}`,
    ]),
  );
}

/** A mail as a page that is safe to frame. Mail without HTML, or with too much of it, shows its text. */
export async function readMailPage(sql: Sql, identityId: number, id: string): Promise<string> {
  const [mail] = await sql<{ id: number; html: string | null; text: string; details: MailDetails }[]>`
    select c.id, case when octet_length(c.html) <= ${MAX_HTML_BYTES} then c.html end as html, c.details,
      ${storedText(sql)} as text
    from messages m join mail_contents c on c.id = m.content_id
    where m.id = ${readMessageId(id)} and m.identity_id = ${identityId} and m.folder <> 'quarantine'`;
  if (!mail) throw notFound();
  const [{ mailPage }, images] = await Promise.all([
    import('./sanitize.ts'),
    readInlineImages(sql, mail.id, mail.details.attachments),
  ]);
  return mailPage(mail, images);
}
