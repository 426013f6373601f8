import type { Chore } from '../platform/chores.ts';
import { SECOND } from '../platform/clock.ts';

export const WORKER_MISSING_AFTER_MS = 60 * SECOND;

/** It travels through the queue like any chore, so it also stops when the queue does. */
export const heartbeat: Chore = {
  name: 'heartbeat',
  everyMs: () => 15 * SECOND,
  async run({ sql, clock }) {
    await sql`insert into worker_heartbeat (at) values (${clock.now()}) on conflict (singleton) do update set at = excluded.at`;
    return null;
  },
};
