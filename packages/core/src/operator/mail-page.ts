import { readStoredFiles } from '../mail/files.ts';
import { requireMessage } from '../mail/read.ts';
import type { MailDetails } from '../mail/tables.ts';
import type { Call } from '../operations/operation.ts';
import type { Sql } from '../platform/database.ts';

const MAX_HTML_BYTES = 1024 * 1024;
const MAX_INLINE_IMAGE_BYTES = 8 * 1024 * 1024;
// Not SVG, which is a document.
const RASTER_IMAGE = /^image\/(png|jpeg|gif|webp|avif)$/;

/** The mail's own images as data URLs, by Content-ID (RFC 2392), for as many as fit. */
async function readInlineImages(sql: Sql, call: Call, contentId: number, attachments: MailDetails['attachments']) {
  let room = MAX_INLINE_IMAGE_BYTES;
  const wanted = attachments.flatMap((file, position) => {
    if (!file.contentId || !RASTER_IMAGE.test(file.contentType) || file.size > room) return [];
    room -= file.size;
    return [position];
  });
  await call.makeRoom?.(2 * (MAX_INLINE_IMAGE_BYTES - room));
  const images = await readStoredFiles(sql, contentId, wanted);
  return new Map(
    wanted.map((position, index) => [
      attachments[position]?.contentId ?? '',
      `data:${attachments[position]?.contentType};base64,${images[index]?.toString('base64')}`,
    ]),
  );
}

/** A mail as a page that is safe to frame. Mail without HTML, or with too much of it, shows its text. */
export async function readMailPage(sql: Sql, call: Call, identityId: number, id: string) {
  const { contentId, details, html, text } = await requireMessage(sql, call, identityId, id);
  const [{ mailPage }, images] = await Promise.all([
    import('./sanitize.ts'),
    readInlineImages(sql, call, contentId, details.attachments),
  ]);
  return mailPage({ html: html && Buffer.byteLength(html) <= MAX_HTML_BYTES ? html : null, text }, images);
}
