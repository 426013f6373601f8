import { HOUR } from '../platform/clock.ts';
import type { AuditRow } from './tables.ts';

export type NewAuditRow = Partial<Omit<AuditRow, 'id'>> & Pick<AuditRow, 'ts' | 'event' | 'outcome'>;

const ROWS_PER_KIND = 20;
// Addresses cost nothing to change, so callers without a credential also share one allowance.
const ANONYMOUS_ROWS = 500;

/** Gives each source an hourly allowance of rows for each event and outcome, and counts what exceeds it. */
export class FloodGate {
  readonly #admitted = new Map<string, number>();
  readonly #overflow = new Map<string, NewAuditRow & { count: number }>();
  #anonymous = 0;
  #hour = 0;

  /** Whether the row is to be written. If not, `takeOverflow` accounts for it. */
  admit(row: NewAuditRow): boolean {
    const { ts, event, outcome, actor } = row;
    // The token endpoint has no caller, but whoever holds a grant's token is no stranger.
    const known = actor ?? row.grantId;
    if (known && outcome === 'ok') return true;
    const hour = Math.floor(ts.getTime() / HOUR);
    if (hour !== this.#hour) {
      this.#hour = hour;
      this.#anonymous = 0;
      this.#admitted.clear();
    }
    const crowded = !known && this.#anonymous >= ANONYMOUS_ROWS;
    const ip = known || crowded ? undefined : row.ip;
    const floodKey = `${hour} ${known ?? ip ?? ''} ${event} ${outcome}`;
    const admitted = this.#admitted.get(floodKey) ?? 0;
    if (!crowded && admitted < ROWS_PER_KIND) {
      this.#admitted.set(floodKey, admitted + 1);
      if (!known) this.#anonymous++;
      return true;
    }
    const count = (this.#overflow.get(floodKey)?.count ?? 0) + 1;
    const address = known && actor !== 'admin' ? row.address : undefined;
    this.#overflow.set(floodKey, { ts, event, outcome, actor, address, ip, floodKey, count });
    return false;
  }

  takeOverflow(): NewAuditRow[] {
    const rows = [...this.#overflow.values()];
    this.#overflow.clear();
    return rows;
  }
}
