import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { DIST } from '@postern/testing/dist';
import { ADMIN_KEY, startPostern, type TestPostern } from '@postern/testing/postern';
import { freePort } from '@postern/testing/services/ports';
import { afterAll, beforeAll, expect, test } from 'vitest';

let postern: TestPostern;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api'] });
});
afterAll(() => postern.stop());

const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}';

/** Sends the lines, and hangs up once each has its answer. */
const bridge = (env: Record<string, string>, lines: string[]) =>
  new Promise<{ code: unknown; answers: unknown[]; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, [join(DIST, 'postern.js'), 'mcp'], { env }, (error, stdout, stderr) =>
      resolve({
        code: error?.code ?? 0,
        answers: stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])),
        stderr,
      }),
    );
    let answered = 0;
    child.stdout?.on('data', (chunk: string) => {
      answered += chunk.split('\n').length - 1;
      if (answered === lines.length) child.stdin?.end();
    });
    for (const line of lines) child.stdin?.write(`${line}\r\n`);
  });

test('it outlives a bad line, takes the URL of /mcp itself, and ends with its input', async () => {
  const run = await bridge({ POSTERN_URL: `${postern.url}/mcp/`, POSTERN_TOKEN: ADMIN_KEY }, ['nonsense', PING]);
  expect(run).toMatchObject({ code: 0, answers: [{ error: { code: -32700 } }, { id: 1, result: {} }] });
});

test('it names the setting at fault, never its value', async () => {
  const naming = (setting: string) => ({ answers: [{ id: 1, error: { message: expect.stringContaining(setting) } }] });
  const refused = await bridge({ POSTERN_URL: postern.url, POSTERN_TOKEN: 'oa_wrong' }, [PING]);
  expect(refused).toMatchObject(naming('POSTERN_TOKEN'));
  expect(JSON.stringify(refused)).not.toContain('oa_wrong');
  const POSTERN_URL = `http://127.0.0.1:${await freePort()}`;
  expect(await bridge({ POSTERN_URL, POSTERN_TOKEN: ADMIN_KEY }, [PING])).toMatchObject(naming('POSTERN_URL'));
  expect(await bridge({ POSTERN_URL }, [])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('POSTERN_TOKEN'),
  });
});
