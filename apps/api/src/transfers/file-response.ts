import type { Context } from '@postern/core/platform/context';
import { type Download, readFile } from '@postern/core/transfers/download';
import { takeSlot } from '@postern/core/transfers/slots';
import { downloadHeaders } from '../download.ts';
import type { Request } from '../request.ts';
import { errorResponse } from '../respond.ts';
import { onResponseEnd } from '../response-end.ts';
import { parseRange } from './range.ts';

/** Reads the first chunk at once, so that a store that is down gives an error status instead of a broken body. */
async function streamOf(ctx: Context, c: Request, chunks: AsyncGenerator<Buffer>): Promise<ReadableStream> {
  let first: IteratorResult<Buffer> | undefined = await chunks.next();
  return new ReadableStream(
    {
      async pull(controller) {
        try {
          const { done, value } = first ?? (await chunks.next());
          first = undefined;
          if (done) controller.close();
          else controller.enqueue(value);
        } catch (err) {
          ctx.log.warn({ err }, 'a download broke off');
          // Only a broken connection tells the client that the file is not whole.
          c.env.outgoing.destroy();
          controller.close();
        }
      },
      cancel: async () => void (await chunks.return(undefined)),
    },
    { highWaterMark: 0 },
  );
}

/** The file as an attachment, or the range of it that the request asks for. */
export async function fileResponse(ctx: Context, c: Request, download: Download): Promise<Response> {
  const { name, size, sha256 } = download.file;
  const etag = `"${sha256}"`;
  const isHead = c.env.incoming.method === 'HEAD';
  let range: ReturnType<typeof parseRange>;
  try {
    // RFC 9110 §13.1.5, §14.2
    if (!isHead && (c.req.header('if-range') ?? etag) === etag) range = parseRange(c.req.header('range'), size);
  } catch (error) {
    return errorResponse(ctx, error, { 'Content-Range': `bytes */${size}` });
  }
  const { linkHash, identityId } = download.recipient;
  onResponseEnd(c.env, takeSlot(ctx, 'downloads', linkHash ?? identityId ?? ''));
  const { from, to } = range ?? { from: 0, to: size };
  return new Response(isHead ? null : await streamOf(ctx, c, readFile(ctx, download, from, to)), {
    status: range ? 206 : 200,
    headers: {
      ...downloadHeaders(name, 'application/octet-stream'),
      'Content-Length': String(to - from),
      'Accept-Ranges': 'bytes',
      ETag: etag,
      ...(range && { 'Content-Range': `bytes ${from}-${to - 1}/${size}` }),
    },
  });
}
