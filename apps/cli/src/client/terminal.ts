// All that a client command prints passes through here, since much of it was written by strangers.

const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out C0, C1 and direction controls as JSON escapes, so JSON keeps its meaning. */
export const inert = (text: string) =>
  text
    .replaceAll('\r\n', '\n')
    .replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const print = (text: string) => void process.stdout.write(`${inert(text)}\n`);

/** For people only, so that standard output holds nothing but the result. */
export const remark = (text: string) => void process.stderr.write(`${inert(text)}\n`);

/** A value on one line, where it cannot pass for another row or field. */
export function oneLine(value: unknown): string {
  if (value === undefined || value === null || value === '') return '-';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return oneLine(value.join(', '));
  return inert((typeof value === 'object' ? JSON.stringify(value) : String(value)).replace(/\r?\n|\t/g, ' '));
}

export function byteSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), 4);
  return `${(bytes / 1000 ** power).toFixed(power && 1)} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}

export const cut = (text: string, width: number) =>
  text.length > width ? `${text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

function localTime(text: string): string {
  const time = new Date(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text) ? text : Number.NaN);
  if (Number.isNaN(time.getTime())) return text;
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

/** A field's name, or a heading and how to fill it. */
export type Column<Row> = (keyof Row & string) | [heading: string, cell: (row: Row) => unknown];

const WIDEST_CELL = 72;

export function table<Row>(rows: Row[], columns: Column<Row>[]): string {
  const headings = columns.map((column) =>
    (typeof column === 'string' ? column : column[0]).replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toUpperCase(),
  );
  const cells = rows.map((row) =>
    columns.map((column) => localTime(oneLine(typeof column === 'string' ? row[column] : column[1](row)))),
  );
  const lines = [headings, ...cells];
  const widths = columns.map((_, index) =>
    lines.reduce((widest, line) => Math.min(Math.max(widest, line[index]?.length ?? 0), WIDEST_CELL), 0),
  );
  const used = widths.slice(0, -1).reduce((sum, width) => sum + width + 2, 0);
  // Only the last column, which holds the free text, is ever cut.
  const room = Math.max((process.stdout.columns || Infinity) - used, 24);
  const pad = (cell: string, index: number) =>
    index < columns.length - 1 ? cell.padEnd(widths[index] ?? 0) : cut(cell, room);
  return lines.map((line) => line.map(pad).join('  ')).join('\n');
}

/** One line for each field that has a value. */
export function fields(record: object): string {
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  const width = Math.max(...entries.map(([name]) => name.length));
  return entries.map(([name, value]) => `${name.padEnd(width)}  ${oneLine(value)}`).join('\n');
}

/** Text of many lines, set off so that it cannot pass for the lines around it. */
export const quoted = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => `  | ${line}`)
    .join('\n');

export const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n\n');
