import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '@postern/testing/dist';
import { expect, onTestFinished, test } from 'vitest';

test('run through a link, as npx does, it names the program and not the link', () => {
  const cache = mkdtempSync(join(tmpdir(), 'postern-link-'));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const [program, link] = [realpathSync(join(DIST, 'postern.js')), join(cache, 'postern')];
  symlinkSync(program, link);
  const printed = execFileSync(process.execPath, [link, 'connect', 'claude-desktop'], {
    env: { POSTERN_URL: 'http://127.0.0.1:3100' },
    stdio: 'pipe',
  });
  expect(JSON.parse(printed.toString()).mcpServers.postern.args).toEqual([program, 'mcp']);
});
