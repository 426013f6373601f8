import { PosternConnectionError, PosternError } from '@postern/sdk/errors';
import { EXIT, UsageError } from './failure.ts';
import { callOperation, readRows } from './operation.ts';
import { openSession } from './session.ts';
import type { Fields, Session, Spec } from './spec.ts';
import { fields, oneLine, print, remark, table } from './terminal.ts';
import { readText } from './values.ts';

const DEFAULT_ROWS = 50;

async function confirmed(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline/promises');
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(`${question} [y/N] `).finally(() => prompt.close());
  return /^y(es)?$/i.test(answer.trim());
}

async function complete({ own, stdin, confirm }: Spec, { yes, ...input }: Fields, session: Session): Promise<Fields> {
  if (own && input[own] === undefined) {
    input[own] = await session.self();
    if (!input[own]) throw new UsageError(`an admin key has no address of its own: give --${own}`);
  }
  if (stdin && input[stdin] === undefined) {
    if (process.stdin.isTTY) remark(`Type the ${stdin}, then Ctrl-D on a line of its own.`);
    input[stdin] = await readText('-');
  }
  if (confirm && !yes && process.stdin.isTTY && !(await confirmed(confirm))) throw new Error('nothing was changed');
  return input;
}

async function perform(spec: Spec, given: Fields, session: Session): Promise<void> {
  const completed = await complete(spec, given, session);
  const input = ((await spec.prepare?.(completed)) ?? completed) as Fields;
  const { op = '', columns } = spec;
  if (columns) {
    const { limit = DEFAULT_ROWS, all, ...query } = input;
    const { rows, more } = spec.whole
      ? { rows: Object.values((await callOperation(session, op, input)) ?? {}).find(Array.isArray) ?? [], more: false }
      : await readRows(session, op, query, all ? Infinity : Number(limit));
    if (session.json) print(JSON.stringify(rows, null, 2));
    else if (rows.length > 0) print(table(rows as Fields[], columns));
    else remark('None.');
    if (more) remark('There are more: raise --limit, or add --all.');
    return;
  }
  const result = await (spec.run ? spec.run(input, session) : callOperation(session, op, input));
  if (result === undefined) return;
  // Before printing: a reader that has gone away ends the process.
  process.exitCode = spec.exitCode?.(result, input) ?? 0;
  print(session.json ? JSON.stringify(result, null, 2) : (spec.show?.(result, input) ?? fields(Object(result))));
}

function explain(error: Error): string {
  if (error instanceof PosternConnectionError) {
    let cause: Error = error;
    while (cause.cause instanceof Error) cause = cause.cause;
    const reason = (cause as NodeJS.ErrnoException).code ?? cause.message;
    return `${error.message} (${reason}). Is it running, and is POSTERN_URL right?`;
  }
  if (!(error instanceof PosternError)) return oneLine(error.message);
  if (error.status === 401) return 'the server refused the token: it is wrong, rotated or revoked';
  const { error: _code, message: _message, details: _details, recent, ...rest } = error.body;
  const headline = error.code === 'timeout' ? 'nothing came in time' : oneLine(error.message);
  const facts =
    error.code === 'timeout' ? [] : Object.entries(rest).map(([name, value]) => `${name}: ${oneLine(value)}`);
  const passedOver = ((recent ?? []) as Fields[]).map(
    ({ id, from, subject, reason }) => `passed over ${id} (${reason}): ${oneLine(from)}: ${oneLine(subject)}`,
  );
  return [headline, ...facts, ...passedOver].join('\n  ');
}

/** The one path of every client command, from its input to its exit code. */
export async function runCommand(spec: Spec, readInput: () => Promise<Fields>, json: boolean): Promise<void> {
  // As in `postern messages list | head -1`.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') remark(`postern: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? undefined : EXIT.failed);
  });
  try {
    await perform(spec, await readInput(), await openSession(json, spec.anonymous));
  } catch (thrown) {
    const error = thrown as Error;
    const refusal = error instanceof PosternError ? error : undefined;
    const body = refusal ? { ...refusal.body, error: refusal.code, status: refusal.status } : { error: explain(error) };
    remark(json ? JSON.stringify(body) : `postern: ${explain(error)}`);
    if (error instanceof UsageError) process.exitCode = EXIT.usage;
    else process.exitCode = refusal?.code === 'timeout' ? EXIT.timeout : EXIT.failed;
  }
}
