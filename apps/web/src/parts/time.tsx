import { useSyncExternalStore } from 'react';
import { duration } from './format.ts';

const TICK_MS = 5000;
const WEEK_SEC = 7 * 86_400;

const full = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

const listeners = new Set<() => void>();
setInterval(() => {
  for (const listener of listeners) listener();
}, TICK_MS);

function everyTick(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function relative(date: Date): string {
  const seconds = (Date.now() - date.getTime()) / 1000;
  if (Math.abs(seconds) > WEEK_SEC) return day.format(date);
  if (seconds < -2) return `in ${duration(-seconds)}`;
  return seconds < 45 ? 'just now' : `${duration(Math.max(seconds, 60))} ago`;
}

/** A time that keeps itself current. `exact` spells it out instead. */
export function Time({ at, exact }: { at: string | number; exact?: boolean }) {
  const date = new Date(at);
  useSyncExternalStore(everyTick, () => Math.floor(Date.now() / TICK_MS));
  return (
    <time dateTime={date.toISOString()} title={full.format(date)}>
      {exact ? full.format(date) : relative(date)}
    </time>
  );
}
