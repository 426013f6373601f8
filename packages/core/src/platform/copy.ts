import { pipeline } from 'node:stream/promises';
import { type BinaryField, smallInteger, withLength } from './binary.ts';
import type { Query } from './database.ts';

// The binary COPY format: a signature, no flags and no header extension; and a field count of -1 to end on.
const HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const END = -1;
const PIECE_BYTES = 256 * 1024;

function* pieces(rows: BinaryField[][]): Generator<Uint8Array> {
  let small: Uint8Array[] = [HEADER];
  for (const row of rows) {
    small.push(smallInteger(row.length, 2));
    for (const bytes of row.flatMap(withLength)) {
      if (bytes.length <= PIECE_BYTES) small.push(bytes);
      else {
        yield Buffer.concat(small);
        small = [];
        for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
      }
    }
  }
  yield Buffer.concat([...small, smallInteger(END, 2)]);
}

/**
 * Runs a `copy … from stdin (format binary)`, with large fields in pieces. A parameter travels in one message, which the
 * driver and the server each copy whole.
 */
export async function copyRows(copy: Query, rows: BinaryField[][]): Promise<void> {
  await pipeline(pieces(rows), await copy.writable());
}
