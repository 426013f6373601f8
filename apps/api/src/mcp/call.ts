import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Caller } from '@postern/core/identities/caller';
import type { Call } from '@postern/core/operations/operation';
import { runOperation, toApiError } from '@postern/core/operations/run';
import type { Context } from '@postern/core/platform/context';
import { ApiError, invalidRequest } from '@postern/core/platform/errors';
import { holdMemory } from '@postern/core/platform/memory';
import { isTerminal, type TaskState } from '@postern/core/tasks/schemas';
import { type Bounded, bound, boundPage, fits, RESULT_BYTES } from './bound.ts';
import { newFence } from './fence.ts';
import type { View } from './render.ts';
import type { Fields } from './spec.ts';
import type { Tool } from './tools.ts';

// Clients give up on a call after about 60 seconds.
const MAX_WAIT_SEC = 50;

/** The operation's input. Models write null for an argument they have no use for, and ids as numbers. */
function inputOf(tool: Tool, caller: Caller, args: Fields): Fields {
  const { properties } = tool.inputSchemas[caller.kind];
  const input: Fields = { ...tool.defaults };
  if (tool.own && caller.kind === 'identity') input[tool.own] = caller.identity.address;
  for (const [name, value] of Object.entries(args)) {
    if (!Object.hasOwn(properties, name)) throw invalidRequest(name.slice(0, 100), 'is not an argument of this tool');
    const { type, anyOf } = properties[name] ?? {};
    if (value === null && (type || anyOf)) continue;
    input[name] = type === 'string' && Number.isSafeInteger(value) ? String(value) : value;
    const isOurs = name === 'idempotencyKey' || tool.onRequest?.includes(name);
    if (isOurs && typeof input[name] !== type) throw invalidRequest(name, `must be a ${type}`);
    if (isOurs) delete input[name];
  }
  for (const [field, { to, prefix }] of Object.entries(tool.rename ?? {})) {
    if (input[to] === undefined) throw invalidRequest(to, 'is required');
    input[field] = prefix && typeof input[to] === 'string' ? prefix + input[to] : input[to];
    delete input[to];
  }
  return { ...input, ...tool.fixed };
}

/** A wait that ran out is an ordinary result: a model takes an error as a reason to give up. */
function timedOut({ operation }: Tool, error: unknown): Fields {
  // Only a client whose wait was cancelled by mistake, for sharing another's request id, ever reads a 499.
  const ended = error instanceof ApiError && (error.status === 408 || error.status === 499);
  if (ended && operation.errors?.[408]) return { timedOut: true, ...error.fields };
  throw error;
}

async function produce(ctx: Context, tool: Tool, args: Fields, call: Call): Promise<Bounded> {
  const run = (changes?: Fields) =>
    runOperation(ctx, tool.operation, call, () => ({
      ...inputOf(tool, call.caller, args),
      ...changes,
    })) as Promise<Fields>;
  let output = await run().catch((error) => timedOut(tool, error));

  const view: View = {
    untrusted: tool.untrusted,
    isOurs: tool.isOurs,
    list: tool.list,
    omit: [...(tool.omit ?? []), ...(tool.onRequest?.filter((field) => args[field] !== true) ?? [])],
    fence: newFence(),
    address: args.address ?? (call.caller.kind === 'identity' ? call.caller.identity.address : undefined),
  };
  const stillWaiting = output.timedOut || (args.wait === true && !isTerminal(output.state as TaskState));
  const notices = { always: stillWaiting && tool.keepWaiting ? [tool.keepWaiting] : [], rest: tool.rest };

  // Only the operation can give the cursor of a shorter page, so it is asked again.
  while (tool.list) {
    const page = boundPage(output, view, notices);
    if (fits(page)) return page;
    const limit = Math.floor(((output[tool.list] as unknown[]).length * RESULT_BYTES * 0.9) / page.bytes);
    output = await run({ limit: Math.max(1, limit) });
    notices.always = ['This page was shortened to fit; more follow.'];
    if (limit <= 1) break;
  }
  return bound(output, view, notices);
}

export async function callTool(ctx: Context, tool: Tool, args: Fields, request: Call): Promise<CallToolResult> {
  const { idempotencyKey: key } = args;
  const idempotencyKey = typeof key === 'string' || typeof key === 'number' ? String(key) : undefined;
  // A result is small, so each call of a batch gives its room back before the batch is answered.
  const hold = holdMemory(ctx, 'reads');
  try {
    const call = { ...request, tool: tool.name, maxWaitSec: MAX_WAIT_SEC, idempotencyKey, makeRoom: hold.grow };
    const { json, value } = await produce(ctx, tool, args, call);
    return { content: [{ type: 'text', text: json }], structuredContent: value };
  } catch (thrown) {
    // No `structuredContent`: clients would check it against the schema of a success.
    const { body, status } = toApiError(ctx, thrown);
    // A reply's recipients come from the stranger's mail.
    const view = { untrusted: ['recipients', 'correspondent'], omit: [], fence: newFence(), address: undefined };
    const { json } = bound({ ...body, status }, view, { always: [], rest: undefined });
    return { isError: true, content: [{ type: 'text', text: json }] };
  } finally {
    hold.release();
  }
}
