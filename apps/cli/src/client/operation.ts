import type { Session } from './spec.ts';

// A command picks the SDK's method by name and passes what was typed; the server checks it.
type ByName = Record<string, (input: object) => Promise<object>>;
type Pager = { paginate(id: string, input: object): AsyncIterable<object> };

const PAGE_ROWS = 100;

export const callOperation = ({ client }: Session, id: string, input: object) =>
  (client as unknown as ByName)[id]?.(input);

/** The first rows of a paged list, and whether it has more. */
export async function readRows({ client }: Session, id: string, input: object, wanted: number) {
  const rows: object[] = [];
  const limit = Math.min(wanted + 1, PAGE_ROWS);
  for await (const row of (client as unknown as Pager).paginate(id, { ...input, limit })) {
    if (rows.length === wanted) return { rows, more: true };
    rows.push(row);
  }
  return { rows, more: false };
}
