import { runPostern } from '@postern/testing/command';
import { canRun } from '@postern/testing/services/can-run';
import { expect, test } from 'vitest';

test.runIf(await canRun('postgres'))('the demo does the main job whatever the settings around it say', async () => {
  const env = { DATABASE_URL: 'postgres://127.0.0.1:1/none', PORT: 'eighty', DOMAIN: 'other.example' };
  const { code, stdout, stderr } = await runPostern(['demo'], { env });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/scout@agents.test.*code +\d{6}\n +link +https:\/\/acme.example\/verify.*signature verified/s);
});
