import type { Caller } from '../identities/caller.ts';
import type { Call, Operation } from '../operations/operation.ts';
import { isDatabaseDown } from '../platform/database.ts';
import { ApiError } from '../platform/errors.ts';
import { type AuditEntry, outcomeOf } from './record.ts';

const SECRET_FIELDS = ['secret', 'token', 'password'];
const ADDRESS_FIELDS = ['address', 'mailbox', 'from'];

function textIn(value: unknown, fields: string[]): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  return fields.map((field) => Reflect.get(value, field)).find((member) => typeof member === 'string');
}

/** What `read:messages` admits only reads, whatever its method. */
const isWrite = ({ method, access }: Operation) => method !== 'GET' && access !== 'read:messages';

function describe(operation: Operation, { caller, tool, ip }: Call<Caller | undefined>, named: string | undefined) {
  const address = named?.includes('@') ? named : undefined;
  const isOther = caller?.kind === 'identity' && caller.identity.address !== address;
  return { event: operation.id, caller, tool, ip, address, target: isOther ? address : undefined };
}

/** The entry for a call that succeeded, if it wrote or revealed a secret. */
export function successEntry(
  operation: Operation,
  call: Call<Caller | undefined>,
  input: unknown,
  output: unknown,
): AuditEntry | undefined {
  if (!isWrite(operation) && textIn(output, SECRET_FIELDS) === undefined) return undefined;
  const entry = describe(operation, call, textIn(input, ADDRESS_FIELDS) ?? textIn(output, ['address', 'mailbox']));
  return { ...entry, outcome: 'ok', target: textIn(output, ['id']) ?? textIn(input, ['id']) ?? entry.target };
}

/** The entry for a call that was refused, or a write that failed. `input` is the validated one, if it got that far. */
export function failureEntry(
  operation: Operation,
  call: Call<Caller | undefined>,
  input: unknown,
  thrown: unknown,
): AuditEntry | undefined {
  if (isDatabaseDown(thrown)) return undefined;
  const { status, message } = thrown instanceof ApiError ? thrown : { status: 500, message: 'internal_error' };
  const outcome = outcomeOf(status);
  // A wait that ran out did nothing.
  if (outcome === 'error' && (!isWrite(operation) || status === 408)) return undefined;
  // An id that matched nothing is left out: it could be anything, even a token pasted in the wrong place.
  return { ...describe(operation, call, textIn(input, ADDRESS_FIELDS)), outcome, error: message };
}
