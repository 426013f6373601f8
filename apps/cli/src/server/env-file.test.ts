import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@postern/testing/services/scratch';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { formatEnvFile, readEnvFile } from './env-file.ts';

const folder = await scratchFolder('env');
afterAll(folder.remove);

async function read(content) {
  await writeFile(join(folder.path, '.env'), content);
  return readEnvFile(join(folder.path, '.env'));
}

const FILE = `# comment
DOMAIN=münchen.example
export PORT = 3200 # comment

imap_pass=pa#ss=word
SMTP_PASS=#first
EMPTY= # comment
SINGLE='a "b" \\n' # comment
PEM="one\\ntwo
three"`;

const windows = `\ufeff${FILE.replaceAll('\n', '\r\n')}`;

test.each([
  ['Unix', FILE],
  ['Notepad', windows],
  ['PowerShell', Buffer.from(windows, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(windows, 'utf16le').swap16()],
])('reads a file saved as %s', async (_, content) => {
  expect(await read(content)).toEqual({
    DOMAIN: 'münchen.example',
    PORT: '3200',
    IMAP_PASS: 'pa#ss=word',
    SMTP_PASS: '#first',
    EMPTY: '',
    SINGLE: 'a "b" \\n',
    PEM: 'one\ntwo\nthree',
  });
});

test.each(['PORT 3200', 'API_KEYS="secret', "API_KEYS='sec'ret"])(
  'names the line of %s, and not its text',
  async (line) => {
    await expect(read(`DOMAIN=a.test\n${line}\n`)).rejects.toThrow(
      /^Line 2 of \S+ is not NAME=value, or its quotes do not close.$/,
    );
  },
);

test('reads back whatever it writes', () => {
  const value = fc.string({ unit: fc.constantFrom(...'an #="\'\\\n\té$') });
  return fc.assert(
    fc.asyncProperty(fc.record({ A: value, B: value }), async (variables) => {
      expect(await read(formatEnvFile(variables))).toEqual({ ...variables });
    }),
    { seed: 1, numRuns: 300 },
  );
});
