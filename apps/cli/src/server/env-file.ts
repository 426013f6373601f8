import { readFile } from 'node:fs/promises';
import { HostError } from '@postern/host/host-error';

export type Variables = Record<string, string>;

// Docker Compose's rules, as both read the same file: a `#` inside a bare value, such as a password, is no comment.
const ENTRY =
  /[ \t]*(?:(?:export[ \t]+)?(?<name>[A-Za-z_][\w.-]*)[ \t]*=[ \t]*(?:'(?<single>[^']*)'|"(?<double>(?:[^"\\]|\\[\s\S])*)"|(?<bare>(?![ \t'"])[^\n]*)))?[ \t]*(?:#[^\n]*)?\n/y;

/** The variables of an env file, or undefined if there is no such file. */
export async function readEnvFile(path: string): Promise<Variables | undefined> {
  let bytes: Buffer;
  try {
    bytes = await readFile(path);
  } catch (error) {
    // A folder named .env is usually a Python environment.
    if (['ENOENT', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new HostError(`Cannot read ${path}: ${(error as Error).message}`);
  }
  // Windows PowerShell writes UTF-16.
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  const text = `${new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n')}\n`;

  const variables: Variables = {};
  for (let position = 0; position < text.length; position = ENTRY.lastIndex) {
    ENTRY.lastIndex = position;
    const entry = ENTRY.exec(text);
    if (!entry?.groups) {
      const line = text.slice(0, position).split('\n').length;
      throw new HostError(`Line ${line} of ${path} is not NAME=value, or its quotes do not close.`);
    }
    const { name, single, double, bare = '' } = entry.groups;
    if (!name) continue;
    const unescaped = double?.replace(/\\([n"\\])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
    const isComment = /^[^=]*=[ \t]+#/.test(entry[0]);
    variables[name.toUpperCase()] = single ?? unescaped ?? (isComment ? '' : bare.replace(/[ \t]#.*/s, '').trim());
  }
  return variables;
}

export function formatEnvFile(variables: Variables): string {
  const quoted = (value: string) => {
    if (/^[\w@%+=:,./-]*$/.test(value)) return value;
    return /['\n]/.test(value) ? `"${value.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"` : `'${value}'`;
  };
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${quoted(value)}\n`)
    .join('');
}
