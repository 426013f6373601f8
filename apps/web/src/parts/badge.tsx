import type { ReactNode } from 'react';
import { words } from './format.ts';

export type Tone = 'good' | 'warn' | 'bad' | 'info' | 'plain';

const STATES: Partial<Record<Tone, string>> = {
  good: 'ok pass success enabled delivered relayed sent downloaded completed approved',
  warn: 'retryable held partial rate_limited input-required unverified softfail quarantine',
  bad: 'fail error denied permanent refused failed bounced dead_letter dead-lettered rejected',
  info: 'pending queued working',
};

export const toneOf = (state: string) =>
  (Object.keys(STATES) as Tone[]).find((tone) => STATES[tone]?.split(' ').includes(state)) ?? 'plain';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** Any of the API's state words, in its colour. */
export function State({ is }: { is: string }) {
  return <Badge tone={toneOf(is)}>{words(is)}</Badge>;
}
