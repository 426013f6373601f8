import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { Pool } from 'undici';
import type { Context } from '../../platform/context.ts';
import { ApiError } from '../../platform/errors.ts';
import { type ChunkStore, MIB, missingChunk } from './chunk-store.ts';

const TRIES = 3;
const TIMEOUT_MS = 60_000;
const DELETES_AT_ONCE = 8;

/** An object for each chunk. Multipart uploads would leave parts behind after a crash that no row knows of. */
export function s3Store({ settings, log, onClose }: Context): ChunkStore {
  const { TRANSFER_S3_BUCKET: name, TRANSFER_S3_REGION: region } = settings;
  const { TRANSFER_S3_ACCESS_KEY_ID: accessKeyId = '', TRANSFER_S3_SECRET_ACCESS_KEY: secretAccessKey = '' } = settings;
  const bucket = new URL(`${settings.TRANSFER_S3_ENDPOINT ?? `https://s3.${region}.amazonaws.com`}/`);
  if (settings.TRANSFER_S3_PATH_STYLE) bucket.pathname += `${name}/`;
  else bucket.hostname = `${name}.${bucket.hostname}`;
  const credentials = { accessKeyId, secretAccessKey, cache: new Map() };
  const pool = new Pool(bucket.origin);
  onClose(() => pool.destroy());

  async function attempt(method: string, url: URL, headers?: Record<string, string>, body?: Buffer) {
    const signer = new AwsV4Signer({ ...credentials, service: 's3', region, method, url: url.href, headers });
    const response = await pool.request({
      method,
      path: url.pathname,
      headers: Object.fromEntries((await signer.sign()).headers),
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: response.statusCode, body: Buffer.from(await response.body.arrayBuffer()) };
  }

  async function request(method: string, key: string, headers?: Record<string, string>, content?: Buffer) {
    for (let tries = 1; ; tries++) {
      const { status, body } = await attempt(method, new URL(`transfers/${key}`, bucket), headers, content).catch(
        (error) => ({ status: 503, body: Buffer.from(String(error)) }),
      );
      // Amazon answers 204 to the removal of what is not there; some others answer 404.
      if (status < 300 || (status === 404 && body.includes('NoSuchKey'))) return status === 404 ? undefined : body;
      if (tries === TRIES || (status < 500 && status !== 429)) {
        const cause = /<Code>(\w+)</.exec(body.toString())?.[1] ?? body.toString('utf8', 0, 200);
        log.error({ method, status, cause }, 'the S3 bucket is unavailable');
        throw new ApiError(503, 'storage_unavailable', { retryAfterSec: 5 });
      }
      await sleep(100 * 2 ** tries);
    }
  }

  return {
    chunkBytes: 4 * MIB,

    async put(fileId, position, content) {
      if (!(await request('PUT', `${fileId}/${position}`, undefined, content))) throw missingChunk(fileId, position);
    },

    async get(fileId, position, from, to) {
      const content = await request('GET', `${fileId}/${position}`, { range: `bytes=${from}-${to - 1}` });
      if (content?.length !== to - from) throw missingChunk(fileId, position);
      return content;
    },

    async remove(fileId, chunks) {
      let next = 0;
      async function removeRest() {
        while (next < chunks) await request('DELETE', `${fileId}/${next++}`);
      }
      await Promise.all(Array.from({ length: DELETES_AT_ONCE }, removeRest));
    },
  };
}
