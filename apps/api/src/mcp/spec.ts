import type { ToolAnnotations } from '@modelcontextprotocol/server';
import type { Caller } from '@postern/core/identities/caller';

export type Fields = Record<string, unknown>;

/** What a tool adds to its operation, which supplies the schemas, the access rule and the handler. */
export interface ToolSpec {
  name: string;
  /** For the model: when to choose this tool, and what to do next. */
  description: string;
  /** `readOnlyHint` also chooses the rate bucket. */
  annotations: ToolAnnotations;
  /** Narrows who is offered the tool, where the handler would refuse the rest. */
  offeredTo?(caller: Caller): boolean;
  /** The argument that an identity may leave out, meaning its own address. */
  own?: string;
  /** Tool arguments by the operation's name for them. `prefix` goes before the value. */
  rename?: Record<string, { to: string; prefix?: string; description?: string }>;
  /** Operation input that the tool sets itself. */
  fixed?: Fields;
  defaults?: Fields;
  /** Output fields that outsiders may have written, at any depth. */
  untrusted?: string[];
  /** Objects in the output that hold nothing from outside after all. */
  isOurs?(object: Fields): boolean;
  /** Output fields that only repeat others, at any depth. */
  omit?: string[];
  /** Output fields that are sent only when the argument of the same name is true. */
  onRequest?: string[];
  /** The output list that `limit` shortens when a page is too large. */
  list?: string;
  /** How to get what was cut from a result. */
  rest?: string;
  /** How to go on after a wait that found nothing. */
  keepWaiting?: string;
}
