import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Postern } from './client.ts';
import type { TransferOptions } from './files.ts';

export interface SavedFile {
  /** As the sender gave it. */
  name: string;
  path: string;
  size: number;
  sha256: string;
}

/** File systems allow 255 bytes; this leaves room for an extension and a number. */
const STEM_BYTES = 200;

/** One visible path segment that is valid on Windows too, as its stem and extension. */
function localName(name: string): [string, string] {
  const plain = name
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}/\\:*?"<>|]/gu, '_')
    .replace(/^[.\s-]|[.\s]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))|^$/gi, '_');
  const extension = extname(plain).length <= 12 ? extname(plain) : '';
  const stem = plain.slice(0, plain.length - extension.length);
  return [stem.slice(0, new TextEncoder().encodeInto(stem, new Uint8Array(STEM_BYTES)).read), extension];
}

async function reservePath(folder: string, name: string): Promise<string> {
  const [stem, extension] = localName(name);
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy > 1 ? ` (${copy})` : ''}${extension}`);
    try {
      // `wx` refuses a symbolic link too, even a dangling one.
      await writeFile(path, '', { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

/**
 * Saves a download directly in `folder`, whatever its name says, and beside any file of that name, never over it.
 * The file appears only once it is whole and matches `sha256`.
 *
 * @example
 * await saveDownload(await postern.download('getAttachment', { address, id, attachmentId }), 'in', { name });
 */
export async function saveDownload(
  response: Response,
  folder: string,
  expected: { name: string; sha256?: string },
  onBytes?: (count: number) => void,
): Promise<SavedFile> {
  await mkdir(folder, { recursive: true });
  const partial = join(folder, `.${randomUUID()}.part`);
  const hash = createHash('sha256');
  let size = 0;
  async function* measured() {
    for await (const chunk of response.body ?? []) {
      hash.update(chunk);
      size += chunk.length;
      onBytes?.(chunk.length);
      yield chunk;
    }
  }
  try {
    await pipeline(measured, createWriteStream(partial, { flags: 'wx' }));
    const sha256 = hash.digest('hex');
    if (sha256 !== (expected.sha256 ?? sha256)) {
      throw new Error(`${expected.name} does not match its SHA-256, so it was not saved`);
    }
    const path = await reservePath(folder, expected.name);
    await rename(partial, path);
    return { name: expected.name, path, size, sha256 };
  } finally {
    await rm(partial, { force: true });
  }
}

/**
 * Saves the files of a received transfer, or those in `names`, by the rules of `saveDownload`.
 *
 * @example
 * const saved = await saveTransfer(postern, { id: event.data.transfer_id, folder: 'received' });
 */
export async function saveTransfer(
  client: Postern,
  { id, folder, names = [] }: { id: string; folder: string; names?: string[] },
  { signal, onProgress }: TransferOptions = {},
): Promise<SavedFile[]> {
  const transfer = await client.getTransfer({ id }, { signal });
  if (transfer.state !== 'sent') throw new Error(`Transfer ${id} cannot be downloaded: its state is ${transfer.state}`);
  const files = transfer.files.filter(({ name }) => names.length === 0 || names.includes(name));
  const missing = names.find((name) => !files.some((file) => file.name === name));
  if (missing !== undefined) throw new Error(`Transfer ${id} has no file named ${missing}`);
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  let bytes = 0;

  const saved: SavedFile[] = [];
  for (const file of files) {
    const response = await client.download('downloadTransferFile', { id, name: file.name }, { signal });
    const count = (more: number) => {
      bytes += more;
      onProgress?.({ name: file.name, bytes, totalBytes });
    };
    saved.push(await saveDownload(response, folder, file, count));
  }
  return saved;
}
