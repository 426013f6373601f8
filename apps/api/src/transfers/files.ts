import { authorize } from '@postern/core/operations/authorize';
import { validate } from '@postern/core/operations/validate';
import type { Context } from '@postern/core/platform/context';
import { ApiError, invalidRequest } from '@postern/core/platform/errors';
import { agentDownload } from '@postern/core/transfers/download';
import { FILE_ACCESS, filePathSchema, uploadFile } from '@postern/core/transfers/upload';
import { type App, callerOf, type Request } from '../request.ts';
import { jsonResponse } from '../respond.ts';
import { fileResponse } from './file-response.ts';

const ROUTE = '/v1/transfers/:id/files/:name{[^]+}';

/** The router would let bad percent-encoding through as it is, and two spellings of a name would be two files. */
function nameIn({ req }: Request): string {
  const { pathname } = new URL(req.url);
  try {
    return decodeURIComponent(pathname.slice(pathname.indexOf('/files/') + '/files/'.length));
  } catch {
    throw invalidRequest('name', 'must be percent-encoded UTF-8; write a % sign as %25');
  }
}

async function admit(ctx: Context, c: Request) {
  const caller = await callerOf(ctx, c);
  authorize(FILE_ACCESS, caller);
  return { caller, ...validate(filePathSchema, { id: c.req.param('id'), name: nameIn(c) }) };
}

/** Leaves the connection open when the reader stops early, so that a refusal still reaches the client. */
async function* bodyOf(ctx: Context, c: Request): AsyncGenerator<Buffer> {
  try {
    yield* c.env.incoming.iterator({ destroyOnReturn: false });
  } catch {
    throw new ApiError(499, 'client_closed_request');
  }
  // An upload may outlast its token.
  await admit(ctx, c);
}

export function mountTransferFiles(app: App, ctx: Context): void {
  app.put(ROUTE, async (c) => {
    const { caller, id, name } = await admit(ctx, c);
    const { incoming } = c.env;
    const { 'content-length': length, 'content-range': part, 'content-encoding': coding } = incoming.headers;
    // Each of these would store something other than the file (RFC 9110 §14.5, §8.4).
    if (part) throw invalidRequest('Content-Range', 'is not supported: send the whole file in one request');
    if (coding && coding !== 'identity') throw invalidRequest('Content-Encoding', 'is not supported');
    if (/^multipart\/form-data/i.test(c.req.header('content-type') ?? '')) {
      throw invalidRequest('Content-Type', 'must not be a form: send the file itself as the body, as curl -T does');
    }
    const size = length === undefined ? undefined : Number(length);
    return jsonResponse(await uploadFile(ctx, caller, { id, name, size, body: bodyOf(ctx, c) }), 201);
  });

  app.get(ROUTE, async (c) => {
    const { caller, id, name } = await admit(ctx, c);
    return fileResponse(ctx, c, await agentDownload(ctx, caller, id, name));
  });
}
