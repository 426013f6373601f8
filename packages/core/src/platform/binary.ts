/** A number is an `int8`; text and JSON are strings; anything else is given as the bytes of its binary form. */
export type BinaryField = number | string | Uint8Array | null;

export const BYTEA = 17;
const NULL = -1;

/** The binary form of an `int2` or `int4`. */
export function smallInteger(value: number, bytes: 2 | 4): Buffer {
  const field = Buffer.allocUnsafe(bytes);
  field.writeIntBE(value, 0, bytes);
  return field;
}

function encode(field: NonNullable<BinaryField>): Uint8Array {
  if (typeof field === 'string') return Buffer.from(field);
  if (typeof field !== 'number') return field;
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeBigInt64BE(BigInt(field));
  return bytes;
}

/** A field as PostgreSQL reads it in a COPY row or an array: its length, then its bytes. */
export function withLength(field: BinaryField): Uint8Array[] {
  if (field === null) return [smallInteger(NULL, 4)];
  const bytes = encode(field);
  return [smallInteger(bytes.length, 4), bytes];
}

/** The binary form of a `bytea[]`, as `array_recv` in PostgreSQL's source reads it. */
export function byteaArray(fields: BinaryField[]): Buffer {
  const [dimensions, hasNull, firstIndex] = [1, Number(fields.includes(null)), 1];
  const header = [dimensions, hasNull, BYTEA, fields.length, firstIndex].map((value) => smallInteger(value, 4));
  return Buffer.concat([...header, ...fields.flatMap(withLength)]);
}
