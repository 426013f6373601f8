import { isIP } from 'node:net';
import { z } from 'zod';

const TRUE = ['true', '1', 'yes', 'on'];
const FALSE = ['false', '0', 'no', 'off'];

/** Each kind reads one environment string. `meta` feeds docs/configuration.md. */
function setting<Schema extends z.ZodType<unknown, string>>(schema: Schema, fallback: unknown, description: string) {
  return schema.prefault(String(fallback) as z.input<Schema>).meta({ description, fallback: String(fallback) });
}

export const optional = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  schema.optional().meta({ description });

export const text = (fallback: string, description: string) => setting(z.string(), fallback, description);

export const flag = (fallback: boolean, description: string) =>
  setting(z.stringbool({ truthy: TRUE, falsy: FALSE, error: 'must be true or false' }), fallback, description);

function number(pattern: RegExp, name: string, min: number, max: number) {
  const error = `must be ${name} ${max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`}`;
  return z.string().regex(pattern, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

export const wholeNumber = (min: number, max = Number.MAX_SAFE_INTEGER) => number(/^\d+$/, 'a whole number', min, max);

export const count = (fallback: number, description: string, min = 0, max?: number) =>
  setting(wholeNumber(min, max), fallback, description);

export const amount = (fallback: number, description: string, min = 0) =>
  setting(number(/^\d*\.?\d+$/, 'a number', min, Number.MAX_SAFE_INTEGER), fallback, description);

export const port = (fallback: number, description: string) => count(fallback, description, 0, 65535);

export const choice = <const Values extends [string, ...string[]]>(values: Values, description: string) =>
  setting(
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(values, `must be one of ${values.join(', ')}`)),
    values[0],
    description,
  );

export const commaList = <Item extends z.ZodType<unknown, string>>(item: Item) =>
  z
    .string('is required')
    .transform((value) =>
      value
        .split(',')
        .map((part) => part.trim())
        .filter(Boolean),
    )
    .pipe(z.array(item));

export const list = <Item extends z.ZodType<unknown, string>>(item: Item, fallback: string, description: string) =>
  setting(commaList(item), fallback, description);

export const domainName = z
  .string('is required')
  .toLowerCase()
  .regex(/^(?=.{1,253}$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/, 'must be a domain name');

export const httpUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http or https URL' })
  .transform((url) => url.replace(/\/+$/, ''));

export const rootSecret = z.string('is required').min(32, 'must be at least 32 characters');

export const nameServer = z
  .string()
  .refine(
    (server) => isIP(server) || isIP(/^\[?(.+?)\]?:[1-9]\d{0,4}$/.exec(server)?.[1] ?? ''),
    'must be IP addresses, each with an optional port',
  );
