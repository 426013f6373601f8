export const number = (value: number) => value.toLocaleString('en');

export const plural = (count: number, one: string, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

/** `dead_letter` as "Dead letter". */
export const words = (code: string) => code.charAt(0).toUpperCase() + code.slice(1).replace(/[_-]/g, ' ');

export function bytes(size: number): string {
  const power = Math.min(Math.floor(Math.log10(size || 1) / 3), 4);
  return `${Number((size / 1000 ** power).toFixed(1))} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}

export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  if (seconds < 3600) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

export const milliseconds = (ms: number | null) => (ms === null ? '–' : `${number(ms)} ms`);

/** The parts of `"Name" <address>`. A bare address is its own name. */
export function splitSender(from: string): { name: string; address?: string } {
  const start = from.lastIndexOf(' <');
  if (start < 1 || !from.endsWith('>')) return { name: from || 'Unknown sender' };
  return { name: from.slice(0, start).replace(/^"(.*)"$/, '$1'), address: from.slice(start + 2, -1) };
}

export const senderName = (from: string) => splitSender(from).name;

export const subjectOf = ({ subject }: { subject: string }) => subject || '(no subject)';

/** JSON in which invisible and direction-changing characters show as escapes, so that nothing can hide in it. */
export const exactJson = (value: unknown) =>
  JSON.stringify(value ?? null, null, 2).replace(
    /[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
