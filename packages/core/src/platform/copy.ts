import { pipeline } from 'node:stream/promises';
import type { Query } from './database.ts';

/** A number is an `int8`; text and JSON are strings; anything else is given as the bytes of its binary form. */
export type CopyField = number | string | Uint8Array | null;

// The binary COPY format: a signature, no flags and no header extension; and a field count of -1 to end on.
const HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const END = -1;
const NULL = -1;
/** The driver and the server each copy a message whole, so a large field goes in pieces. */
const PIECE_BYTES = 256 * 1024;

/** The binary form of an `int2` or `int4`. */
export function smallInteger(value: number, bytes: 2 | 4): Buffer {
  const field = Buffer.allocUnsafe(bytes);
  field.writeIntBE(value, 0, bytes);
  return field;
}

function encode(field: NonNullable<CopyField>): Uint8Array {
  if (typeof field === 'string') return Buffer.from(field);
  if (typeof field !== 'number') return field;
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeBigInt64BE(BigInt(field));
  return bytes;
}

function* pieces(rows: CopyField[][]): Generator<Uint8Array> {
  let small: Uint8Array[] = [HEADER];
  for (const row of rows) {
    small.push(smallInteger(row.length, 2));
    for (const field of row) {
      const bytes = field === null ? undefined : encode(field);
      small.push(smallInteger(bytes?.length ?? NULL, 4));
      if (bytes && bytes.length <= PIECE_BYTES) small.push(bytes);
      else if (bytes) {
        yield Buffer.concat(small);
        small = [];
        for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
      }
    }
  }
  yield Buffer.concat([...small, smallInteger(END, 2)]);
}

/**
 * Runs a `copy … from stdin (format binary)`, which takes bytes as they are. As parameters they would travel as hex
 * text, and both sides would hold them several times over.
 */
export async function copyRows(copy: Query, rows: CopyField[][]): Promise<void> {
  await pipeline(pieces(rows), await copy.writable());
}
