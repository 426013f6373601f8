import { randomUUID } from 'node:crypto';
import type { Query, Sql } from './database.ts';

const CHANNEL = 'postern';
// NOTIFY takes under 8,000 bytes, and a topic is at most 64.
const TOPICS_PER_NOTIFY = 120;

/** Wake-ups between processes, over one LISTEN connection each. A signal carries no data: it means "look again". */
export class Signals {
  readonly #origin = randomUUID();
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #alone: boolean;

  constructor(alone = false) {
    this.#alone = alone;
  }

  async listen(sql: Sql): Promise<void> {
    await sql.listen(
      CHANNEL,
      (payload) => {
        const [origin, ...topics] = payload.split(' ');
        if (origin !== this.#origin) this.raise(topics);
      },
      // Anything may have been missed while the connection was down.
      () => this.raise([...this.#listeners.keys()]),
    );
  }

  /** Returns a function that stops listening. */
  on(topic: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  /** Wakes this process's listeners. */
  raise(topics: Iterable<string>): void {
    for (const topic of topics) {
      for (const listener of this.#listeners.get(topic) ?? []) listener();
    }
  }

  /** The statements that wake the other processes. */
  announce(sql: Sql, topics: string[]): Query[] {
    if (this.#alone) return [];
    const queries: Query[] = [];
    for (let start = 0; start < topics.length; start += TOPICS_PER_NOTIFY) {
      const payload = `${this.#origin} ${topics.slice(start, start + TOPICS_PER_NOTIFY).join(' ')}`;
      queries.push(sql`select pg_notify(${CHANNEL}, ${payload})`);
    }
    return queries;
  }
}
