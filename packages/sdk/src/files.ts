import type { Postern } from './client.ts';
import type { Input, Schemas } from './operations.gen.ts';
import type { RequestOptions } from './transport.ts';

/** A `File`, or anything else that can stream a known number of bytes. */
export interface FileSource {
  name: string;
  size: number;
  stream(): ReadableStream<Uint8Array>;
}

export type FileDelivery = Input<'createTransfer'> & {
  /** Agents' DIDs and people's addresses. */
  recipients: string[];
  files: FileSource[];
};

export interface TransferOptions extends Pick<RequestOptions, 'signal'> {
  /** Counts the bytes of all files together. */
  onProgress?(progress: { name: string; bytes: number; totalBytes: number }): void;
}

export async function sendFiles(
  client: Postern,
  { recipients, files, ...draft }: FileDelivery,
  { signal, onProgress }: TransferOptions,
): Promise<Schemas['Transfer']> {
  const twin = files.find(({ name }, index) => files.findIndex((other) => other.name === name) < index);
  if (twin) throw new TypeError(`Two files are named ${twin.name}, and the second would replace the first`);
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  let bytes = 0;

  const { id } = await client.createTransfer(draft, { signal });
  try {
    for (const file of files) {
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          bytes += chunk.length;
          onProgress?.({ name: file.name, bytes, totalBytes });
          controller.enqueue(chunk);
        },
      });
      // Browsers upload a stream over HTTP/2 only.
      const body = file instanceof Blob && !onProgress ? file : file.stream().pipeThrough(counter, { signal });
      // With the length, a file that is too large is refused before it is sent.
      const headers = { 'Content-Length': String(file.size) };
      await client.uploadTransferFile({ id, name: file.name }, body, { signal, headers });
    }
    return await client.finalizeTransfer({ id, recipients }, { signal });
  } catch (error) {
    // The draft would count against the sender's quota until it expires.
    await client.revokeTransfer({ id }).catch(() => {});
    throw error;
  }
}
