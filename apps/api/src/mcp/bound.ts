import { type Caps, render, type View } from './render.ts';
import type { Fields } from './spec.ts';

/** About 8,000 tokens, at three bytes each: JSON and CJK text come near that, and prose takes fewer. */
export const RESULT_BYTES = 24_000;

const WHOLE: Caps = { characters: RESULT_BYTES, items: 1000 };
const IN_A_LIST: Caps = { characters: 2000, items: 10 };
const FEWEST_CHARACTERS = 200;
const MAX_CUTS_NAMED = 10;

export interface Bounded {
  value: Fields;
  json: string;
  bytes: number;
}

export interface Notices {
  /** Said in any case. */
  always: string[];
  /** Said when something was cut. */
  rest: string | undefined;
}

function measure(output: Fields, view: View, { always, rest }: Notices, caps: Caps): Bounded {
  const { value, cuts } = render(output, view, caps);
  const notices = cuts.length > 0 ? [...always, 'Long parts were cut, as `truncated` shows.', rest ?? ''] : always;
  if (cuts.length > 0) value.truncated = cuts.slice(0, MAX_CUTS_NAMED);
  if (notices.length > 0) value.notice = notices.join(' ').trim();
  const json = JSON.stringify(value);
  return { value, json, bytes: Buffer.byteLength(json) };
}

export const fits = (result: Bounded) => result.bytes <= RESULT_BYTES;

/** A page, whole or with its items abridged. If it still does not fit, ask for a shorter one. */
export function boundPage(output: Fields, view: View, notices: Notices): Bounded {
  const whole = measure(output, view, notices, WHOLE);
  return fits(whole) ? whole : measure(output, view, notices, IN_A_LIST);
}

/** As much of the output as fits: long lists are shortened first, then the longest texts. */
export function bound(output: Fields, view: View, notices: Notices): Bounded {
  const at = (characters: number, items: number) => measure(output, view, notices, { characters, items });
  const whole = at(WHOLE.characters, WHOLE.items);
  if (fits(whole)) return whole;

  const items = [100, 20, 5, 2].find((count) => fits(at(RESULT_BYTES / 8, count))) ?? 1;
  let best = at(FEWEST_CHARACTERS, items);
  for (let low = FEWEST_CHARACTERS, high = RESULT_BYTES; high - low > FEWEST_CHARACTERS; ) {
    const middle = Math.floor((low + high) / 2);
    const tried = at(middle, items);
    if (fits(tried)) [best, low] = [tried, middle];
    else high = middle;
  }
  return best;
}
