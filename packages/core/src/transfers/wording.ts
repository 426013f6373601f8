export const plural = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

const UNITS = ['kB', 'MB', 'GB', 'TB'];

export function formatSize(bytes: number): string {
  const rounded = Number(bytes.toPrecision(3));
  const power = UNITS.filter((_, index) => rounded >= 1000 ** (index + 1)).length;
  return power === 0 ? plural(bytes, 'byte') : `${rounded / 1000 ** power} ${UNITS[power - 1]}`;
}

export const totalSize = (files: { size: number }[]) => files.reduce((sum, file) => sum + file.size, 0);

export const summarize = (files: { size: number }[]) =>
  `${plural(files.length, 'file')} (${formatSize(totalSize(files))})`;

export const formatDate = (date: Date) =>
  `${date.toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' })} UTC`;

/** Without control characters, or the direction marks that make `gpj.exe` read as `exe.jpg`. */
export const visibleName = (name: string) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '_');
