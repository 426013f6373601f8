import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { UsageError } from './failure.ts';

const UNIT_SEC: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

function seconds(text: string): number {
  const [, count, unit = ''] = /^(\d+) ?([smhd]?)$/i.exec(text.trim()) ?? [];
  if (!count) throw new UsageError(`${text} is not a duration such as 90s, 15m, 2h or 7d`);
  return Number(count) * (UNIT_SEC[unit.toLowerCase()] ?? 1);
}

/** A file, or standard input for `-`. */
export async function readText(path: string): Promise<string> {
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${path === '-' ? 'standard input' : path} is not UTF-8 text`);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`not JSON: ${(error as Error).message}`);
  }
}

/** How a flag's text becomes its value, by the name of its placeholder. Any other placeholder is plain text. */
export const READERS: Record<string, (text: string) => unknown> = {
  n(text) {
    if (!/^[1-9]\d*$/.test(text)) throw new UsageError(`${text} is not a whole number above 0`);
    return Number(text);
  },
  duration: seconds,
  time: (text) => (/^\d+ ?[smhd]$/i.test(text) ? new Date(Date.now() - seconds(text) * 1000).toISOString() : text),
  list: (text) => text.split(',').flatMap((item) => item.trim() || []),
  body: (text) => (text === '-' ? readText(text) : text),
  file: readText,
  json: async (text) => parseJson(/^@|^-$/.test(text) ? await readText(text.replace(/^@/, '')) : text),
};

/** Flags with these placeholders may be given more than once. */
export const REPEATABLE = ['list', 'path'];
