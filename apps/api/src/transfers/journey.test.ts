import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { REPOSITORY } from '@postern/testing/dist';
import { startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { freePort } from '@postern/testing/services/ports';
import { scratchFolder } from '@postern/testing/services/scratch';
import { codeIn, createDraft, linkIn, mailTo } from '@postern/testing/transfers';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the agent in the manual, exactly as it is printed. */
async function startDocumentedAgent(env) {
  const folder = await scratchFolder('agent');
  const manual = await readFile(join(REPOSITORY, 'docs/transfers.md'), 'utf8');
  await writeFile(join(folder.path, 'agent.mjs'), /```js\n(.*?)```/s.exec(manual)[1]);
  const child = spawn(process.execPath, ['agent.mjs'], { cwd: folder.path, env });
  onTestFinished(() => child.kill() && folder.remove());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return async function said(pattern) {
    await expect.poll(() => output).toMatch(pattern);
    return { match: pattern.exec(output)[1], folder: folder.path };
  };
}

test.runIf(await canRun('chromium'))('one transfer reaches an agent, and a person in a browser', async () => {
  const [relay, port, browser] = await Promise.all([startRelay(), freePort(), launchBrowser()]);
  const postern = await startPostern({
    roles: ['api', 'worker'],
    env: { ...relay.env, ALLOW_PRIVATE_FETCH: 'true', WEBHOOK_ALLOWED_PORTS: `${port}` },
  });
  onTestFinished(async () => {
    await browser.close();
    await postern.stop();
    await relay.stop();
  });
  const [sender, { token }] = [await postern.createIdentity(), await postern.createIdentity()];
  const said = await startDocumentedAgent({ POSTERN_URL: postern.url, POSTERN_TOKEN: token, AGENT_PORT: `${port}` });
  const { match: did } = await said(/ready as (\S+)\n/);

  const content = randomBytes(1_500_000);
  const path = await createDraft(sender, { 'Übersicht/報告.pdf': content }, { title: 'Q3 figures' });
  await sender.post(`${path}/finalize`, { recipients: [did, 'dana@example.org'] });

  const saved = await said(/saved (\S+)\n/);
  expect((await readFile(join(saved.folder, saved.match))).equals(content)).toBe(true);

  const page = await browser.newPage();
  const faults = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(postern.url) || faults.push(request.url()));
  await page.goto(linkIn(await mailTo(relay, 'dana@example.org', 1)).href);
  await page.getByRole('button', { name: 'Send me a code' }).click();
  await page.getByLabel('Code').fill(codeIn(await mailTo(relay, 'dana@example.org', 2)));
  await page.getByRole('button', { name: 'Show the files' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()]);
  expect(download.suggestedFilename()).toBe('Übersicht_報告.pdf');
  expect((await readFile(await download.path())).equals(content)).toBe(true);
  expect(faults).toEqual([]);

  expect((await sender.get(path)).body.recipients).toMatchObject([
    { recipient: did, kind: 'agent', state: 'downloaded' },
    { recipient: 'dana@example.org', kind: 'email', state: 'downloaded' },
  ]);
});
