import type { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import type { Scope } from '../identities/scopes.ts';
import type { Context } from '../platform/context.ts';

/**
 * Who may call. An admin key always may. `identity` admits tokens without scopes; a scope admits those and the tokens
 * that hold it; `token` admits any token with any right; `public` needs none. Handlers check ownership themselves.
 */
export type Access = 'public' | 'token' | 'identity' | Scope | 'admin';

/** One request, as every adapter describes it. */
export interface Call<Who = Caller> {
  caller: Who;
  /** Checks the same credential again; throws 401 once it is gone. */
  reauthenticate(): Promise<Caller>;
  /** Fires when the client hangs up. */
  readonly signal: AbortSignal;
  ip: string;
  idempotencyKey?: string;
  /** The MCP tool's name, when the call came that way. */
  tool?: string;
  /** The call came from a dashboard session, whose reads spend no rate limit. */
  dashboard?: true;
  /** A limit on waits below `MCP_MAX_WAIT_SECONDS`. */
  maxWaitSec?: number;
  /** Resolves when this many more bytes of stored mail may come into memory for the answer. Await each call. */
  makeRoom?(bytes: number): Promise<void>;
  /** Response headers; they go out with errors too. */
  headers: Record<string, string>;
  /** Replaces the operation's success status. */
  status?: number;
}

export interface Operation<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  Who extends Access = Access,
> {
  /** The OpenAPI `operationId` and the SDK's method name. */
  id: string;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  summary: string;
  description?: string;
  access: Who;
  /** False refuses OAuth access tokens. */
  oauth?: false;
  /** Path parameters and the query (GET, DELETE) or body, as one strict object of JSON types. */
  input: Input;
  output: Output;
  /** Success statuses, the usual one first. 200 when absent. */
  statuses?: number[];
  /** Error codes by status, beyond those that any operation may give. */
  errors?: Record<number, string[]>;
  /** The handler honours `Idempotency-Key`. */
  idempotent?: true;
  maxBodyBytes?: number;
  /** Runs after authentication and before every other check, for a feature that is switched off. */
  precondition?(ctx: Context): void;
  /** Sees the input before the general checks do, for a refusal that has an error code of its own. */
  screen?(input: unknown): void;
  handler(
    ctx: Context,
    input: z.output<Input>,
    call: Call<Who extends 'public' ? undefined : Caller>,
  ): Promise<z.input<Output>>;
}

/** Checks a handler against its schemas. */
export const operation = <Input extends z.ZodObject, Output extends z.ZodType, Who extends Access>(
  definition: Operation<Input, Output, Who>,
) => definition as unknown as Operation;
