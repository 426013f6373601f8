import type { ItemOf, Postern } from '@postern/sdk/client';
import type { Operations, Output } from '@postern/sdk/operations.gen';
import type { Column } from './terminal.ts';

export type Fields = Record<string, unknown>;

/** Commander's syntax, the help text, and the input field if it is not the flag's own name. `!` first makes it required. */
export type Flag = [syntax: string, about: string, field?: string];

export interface Session {
  client: Postern;
  url: string;
  json: boolean;
  /** The caller's own address. An admin key has none. */
  self(): Promise<string | undefined>;
}

/** A client command as data. Its arguments and flags, by their names, are the input of `op` or `run`. */
export interface Spec<Input = Fields, Result = unknown> {
  /** Such as `messages read <id>`. */
  usage: string;
  about: string;
  /** What follows the command's name in each example; or the whole line, if that holds `postern`. */
  examples?: string[];
  flags?: Flag[];
  /** The field that defaults to the caller's own address. */
  own?: string;
  /** The field that is read from standard input when it is not given. */
  stdin?: string;
  /** Asked first, on a terminal. */
  confirm?: string;
  /** The command sends no credential. */
  anonymous?: true;
  prepare?(input: Input): object | Promise<object>;
  op?: keyof Operations;
  run?(input: Input, session: Session): Promise<Result>;
  /** The result is a list, which is paged unless `whole`. */
  columns?: Column<Fields>[];
  whole?: true;
  /** The result for people. By default, its fields. */
  show?(result: Result, input: Input): string;
  exitCode?(result: Result, input: Input): number;
}

type Rest<Input, Result> = Omit<Spec<Input, Result>, 'usage' | 'about' | 'op' | 'run' | 'columns'>;

/** A command that is one operation. */
export const calls = <Id extends keyof Operations>(
  usage: string,
  about: string,
  op: Id,
  rest?: Rest<Fields, Output<Id>>,
) => ({ usage, about, op, ...rest }) as Spec;

export const lists = <Id extends keyof Operations>(
  usage: string,
  about: string,
  op: Id,
  columns: Column<ItemOf<Output<Id>>>[],
  rest?: Rest<Fields, never>,
) => ({ usage, about, op, columns, ...rest }) as Spec;

/** A command with steps of its own. If `run` gives nothing, it has printed for itself. */
export const runs = <Input, Result>(
  usage: string,
  about: string,
  run: (input: Input, session: Session) => Promise<Result>,
  rest?: Rest<Input, NoInfer<Result>>,
) => ({ usage, about, run, ...rest }) as Spec;

export const ADDRESS: Flag = ['-a, --address <address>', 'the mailbox (default: your own)'];
export const ONLY_ADDRESS: Flag = ['-a, --address <address>', "only this identity's"];
export const ACT_AS: Flag = ['--from <address>', 'the identity to act as (default: your own)'];

/** For a command that works on one mailbox. */
export const inMailbox = (...flags: Flag[]) => ({ own: 'address', flags: [ADDRESS, ...flags] });
