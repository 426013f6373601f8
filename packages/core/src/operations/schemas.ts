import { z } from 'zod';

export const limitSchema = (fallback: number, max: number) =>
  z.int().min(1).max(max).default(fallback).describe('Most items to return.');

export const cursorSchema = z.string().min(1).max(1024);

/** An RFC 3339 time in output. */
export const timeSchema = z.string().meta({ format: 'date-time' });

/** Text that goes into a mail or HTTP header. */
export const lineSchema = z.string().regex(/^[^\r\n]*$/, 'must not contain a line break');

const rfc3339 = z.iso.datetime({ offset: true });

/** RFC 3339 §5.6 allows lower case and a space for the `T`; an unescaped `+` in a query string arrives as a space. */
export function parseTime(text: string): Date | undefined {
  const spelled = text
    .trim()
    .toUpperCase()
    .replace(/^(.{10}) /, '$1T')
    .replace(/([ +-])(\d\d):?(\d\d)$/, (_, sign: string, hours, minutes) => `${sign.trim() || '+'}${hours}:${minutes}`);
  const time = rfc3339.safeParse(spelled).success ? new Date(spelled) : undefined;
  // PostgreSQL has no year 0 and reads no six-digit year.
  return time && time.getUTCFullYear() >= 1 && time.getUTCFullYear() <= 9999 ? time : undefined;
}

export const TIME_SPELLING = 'must be an RFC 3339 time with Z or an offset, such as 2027-01-31T09:00:00Z';

/** An RFC 3339 time in input, as a `Date`. */
export const timeInputSchema = z
  .string()
  .max(64)
  .meta({ format: 'date-time' })
  .transform((text, context) => {
    const time = parseTime(text);
    if (!time) context.addIssue({ code: 'custom', message: TIME_SPELLING });
    return time ?? z.NEVER;
  });
