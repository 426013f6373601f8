import type { Chore } from './chores.ts';
import { MINUTE } from './clock.ts';

export const housekeeping: Chore = {
  name: 'housekeeping',
  everyMs: () => 10 * MINUTE,
  async run({ sql, clock }) {
    const now = clock.now();
    await sql`delete from idempotency_keys where expires_at <= ${now}`;
    await sql`delete from rate_windows where expiries[cardinality(expiries)] <= ${now.getTime()}`;
    return null;
  },
};
