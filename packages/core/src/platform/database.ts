import postgres from 'postgres';
import { BYTEA, byteaArray } from './binary.ts';
import { errorCode } from './errors.ts';

/** The pool, or a transaction's connection. Rows come back with camelCase keys and `bigint` as a number. */
export type Sql = postgres.Sql;
export type Query = postgres.PendingQuery<postgres.Row[]>;
export type Fragment = postgres.Fragment;

const INT8 = 20;
const BYTEA_ARRAY = 1001;
const JSON_TYPES = [114, 3802];
/** How long a frozen process may keep its locks. */
export const IDLE_TRANSACTION_MS = 10_000;

/** JSON that is already text, so that a parameter is not serialised twice. */
export class JsonText {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

/** Any value as a `json` or `jsonb` parameter. `null` and `undefined` are SQL NULL; use `new JsonText('null')` for JSON's. */
export const json = (value: unknown) => (value ?? null) as postgres.SerializableParameter;

export function openDatabase(url: string, poolSize: number): Sql {
  const sql = postgres(url, {
    max: poolSize,
    idle_timeout: 20,
    connect_timeout: 5,
    queue_timeout: 15,
    keep_alive: 10,
    backoff: (retries) => Math.min(0.05 * 2 ** retries, 1),
    onnotice() {},
    connection: {
      application_name: 'postern',
      idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
      // Compiling costs more than any of our queries takes.
      jit: 'off',
      // A prepared statement keeps its plan, so a scan chosen while a table was small would still run once it is large.
      enable_seqscan: 'off',
      // Otherwise statements that take a list or a limit are planned on every run, which takes longer than the run.
      plan_cache_mode: 'force_generic_plan',
    },
    types: {
      int8: { to: INT8, from: [INT8], parse: Number, serialize: String },
      // A string in a `bytea[]` stands for its UTF-8.
      byteaArray: { to: BYTEA_ARRAY, from: [], parse: String, serialize: byteaArray },
      json: {
        to: 114,
        from: JSON_TYPES,
        parse: JSON.parse,
        serialize: (value: unknown) => (value instanceof JsonText ? value.text : JSON.stringify(value)),
      },
    },
    transform: { undefined: null, column: { from: postgres.toCamel, to: postgres.fromCamel } },
  });
  // Bytes travel as they are, not as hex text. Declared under `types`, this would turn the driver's binary results off.
  sql.options.serializers[BYTEA] = (bytes: Uint8Array) => bytes;
  return sql as unknown as Sql;
}

// SQLSTATE classes 08 (connection), 53 (resources) and 57 (shutting down), and the driver's and Node's own codes.
const UNAVAILABLE = /^(08|53|57P|25P03|CONNECT|QUEUE_TIMEOUT|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)/;

const isMissingSocket = (error: unknown) =>
  errorCode(error) === 'ENOENT' && (error as NodeJS.ErrnoException).syscall === 'connect';

/** Whether the database was out of reach, rather than the query wrong. */
export const isDatabaseDown = (error: unknown) => UNAVAILABLE.test(errorCode(error)) || isMissingSocket(error);
