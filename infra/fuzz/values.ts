import type { Random } from '@postern/testing/random';

/** The part of JSON Schema that the API's inputs use. */
export interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  pattern?: string;
}

/** Values that the server knows under a field's name: ids, addresses, cursors and tokens. */
export type Known = (field: string) => string[];

const ODD_TEXT = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\r\nX-Added: 1',
    '\t',
    '\ud800',
    '\u2028',
    '\ufeff',
    '\u202e',
    'é',
    'İ',
    'ß',
    '漢字',
    '👩‍👩‍👧',
  ],
  ...["'", '"', '\\', '%', '_', '*', '(', '[', '$&', '{}', '<b>', '=?utf-8?B?AA==?=', '../..', '.', ',', ';', '/', ':'],
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', '0', '-1', '1e9', '0x10', '2147483648', '9'.repeat(20)],
  ...['@', 'a@', '@agents.test', '"a b"@agents.test', 'a@[127.0.0.1]', 'ü@bücher.test', 'a@xn--', 'A+b@AGENTS.TEST.'],
  ...[
    '0000-01-01T00:00:00Z',
    '0001-01-01T00:00:00+23:59',
    '9999-12-31T23:59:59.999Z',
    '2027-02-30T00:00:00Z',
    '9999999d',
  ],
  ...[
    'http://',
    'https://[',
    'https://a.test:0/',
    'https://a.test/%',
    'https://ü.test/é',
    'urn:x',
    'did:web:',
    'did:web:%',
  ],
  '00000000-0000-0000-0000-000000000000',
];
const ODD_NUMBERS = [0, -1, 0.5, 1.0001, 2 ** 31, 2 ** 53 - 1, 2 ** 63, -(2 ** 63), 1e308, 5e-324];
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
const ODD_SHAPES = [
  null,
  true,
  [],
  [null],
  {},
  { toString: 1 },
  JSON.parse('{"__proto__":{"a":1}}'),
  nested(60),
  nested(500),
];

/** Makes inputs from schemas: valid ones as far as a schema can tell, and those with one thing wrong. */
export function valueMaker(random: Random, known: Known) {
  const { between, chance, pick } = random;

  function text({ minLength = 0, maxLength = 2000, pattern }: Schema, field: string): string {
    const shape = new RegExp(pattern ?? '', 'u');
    const fits = (value: string) => value.length >= minLength && value.length <= maxLength && shape.test(value);
    const real = known(field).filter(fits);
    if (real.length > 0 && chance(0.93)) return chance(0.4) ? (real[0] as string) : pick(real);
    const word = `w${between(0, 1e6).toString(36)}`;
    const longest = (unit: string) => unit.repeat(Math.min(maxLength, 20_000) / unit.length);
    const odd = [
      pick(ODD_TEXT),
      word + pick(ODD_TEXT),
      longest(pick(['x', '漢', '👩', 'a '])),
      `${word}@elsewhere.test`,
    ];
    return [...(chance(0.4) ? random.shuffled(odd) : []), word, ...odd, ...known('*')].find(fits) ?? word;
  }

  function valid(schema: Schema, field = ''): unknown {
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return valid(pick(choices), field);
    if (schema.enum) return pick(schema.enum);
    if ('const' in schema) return schema.const;
    const { minimum = 0, maximum = 1e6, minItems = 0, maxItems = 20, properties = {}, required = [] } = schema;
    switch (pick([schema.type].flat())) {
      case 'string':
        return text(schema, field);
      case 'integer':
      case 'number':
        return pick([minimum, minimum, maximum, between(minimum, maximum)]);
      case 'boolean':
        return chance(0.5);
      case 'null':
        return null;
      case 'array': {
        const length = chance(0.1) ? maxItems : between(minItems, Math.min(maxItems, minItems + 1));
        return Array.from({ length }, () => valid(schema.items ?? {}, field));
      }
      case 'object': {
        const share = pick([0.1, 0.4, 0.9]);
        const given = Object.entries(properties).filter(([name]) => required.includes(name) || chance(share));
        return Object.fromEntries(given.map(([name, member]) => [name, valid(member, name)]));
      }
      default:
        return pick([{ answer: 42 }, pick(ODD_TEXT), pick(ODD_NUMBERS), pick(ODD_SHAPES)]);
    }
  }

  function damagedText(value: string): string {
    const at = between(0, value.length);
    return pick([
      pick(ODD_TEXT),
      value.slice(0, at) + pick(ODD_TEXT) + value.slice(at),
      value + pick(ODD_TEXT),
      value.slice(0, at),
      value.toUpperCase(),
      value.padEnd(pick([256, 1025, 9000]), value.at(-1) ?? 'x'),
      pick(known('*')),
    ]);
  }

  function damaged(value: unknown): unknown {
    if (typeof value === 'object' && value !== null && chance(0.9)) {
      const members = Object.entries(value);
      const at = between(0, Math.max(0, members.length - 1));
      const [name = '', member] = members[at] ?? [];
      if (chance(0.85)) members[at] = [name, damaged(member)];
      else members.splice(at, ...pick<[number, ...[string, unknown][]]>([[1], [0, [pick(ODD_TEXT), member]]]));
      return Array.isArray(value) ? members.map(([, item]) => item) : Object.fromEntries(members);
    }
    if (typeof value === 'string' && chance(0.85)) return damagedText(value);
    if (typeof value === 'number' && chance(0.7)) return pick([value + 1, value - 1, pick(ODD_NUMBERS)]);
    return pick([pick(ODD_TEXT), pick(ODD_NUMBERS), pick(ODD_SHAPES)]);
  }

  return { valid, damaged, damagedText };
}
