import { openDashboard, PATIENTLY } from '@postern/testing/dashboard';
import { startPostern, type TestPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

describe.runIf(await canRun('chromium'))('tasks in the dashboard', PATIENTLY, () => {
  let postern: TestPostern;
  let browser;
  let asker;
  let reviewer;
  beforeAll(async () => {
    [postern, browser] = await Promise.all([startPostern(), launchBrowser()]);
    [asker, reviewer] = [await postern.createIdentity(), await postern.createIdentity()];
  });
  afterAll(() => Promise.all([browser.close(), postern.stop()]));

  async function ask(subject: string, action: object) {
    const approval = { action, expiresAt: new Date(Date.now() + 1800_000).toISOString() };
    const { body } = await asker.post('/v1/tasks', { to: reviewer.address, subject, kind: 'approval', approval });
    return { id: body.id, result: async () => (await asker.get(`/v1/tasks/${body.id}`)).body.result };
  }

  test('a card moves across the board as its task goes on, and opens its timeline', async () => {
    const task = (await asker.post('/v1/tasks', { to: reviewer.address, subject: 'Count', body: 'The sheep' })).body;
    const tab = await openDashboard(browser, postern.url, '/tasks');
    const card = (column: string) => tab.page.getByRole('region', { name: column }).getByText('Count');
    await card('Submitted').waitFor();
    await reviewer.post(`/v1/tasks/${task.id}/state`, { state: 'completed', result: { sheep: 12 } });
    await card('Completed').waitFor();
    await tab.isAccessible();
    await card('Completed').click();
    await tab.see('The sheep');
    await tab.see('"sheep": 12');
  });

  test('an admin sees the exact action, hidden characters included, and approves it', async () => {
    const action = { type: 'tool', name: 'pay', arguments: { to: 'ada\u202Egro.live\u{E0041}', amount: 5 } };
    const approval = await ask('Pay', action);
    const tab = await openDashboard(browser, postern.url, '');
    await tab.follow(/1 approval about to expire/);
    await tab.follow(/Pay/);
    const shown = await tab.page.locator('pre').first().innerText();
    expect(shown).toContain('ada\\u202egro.live\\udb40\\udc41');
    expect(JSON.parse(shown)).toEqual(action);
    await tab.isAccessible();
    await tab.press('Approve');
    await tab.confirm('Approve');
    await expect.poll(approval.result).toMatchObject({ decision: 'approved', reviewer: reviewer.address });
  });

  test('the reviewer can reject, and the requester cannot decide', async () => {
    const approval = await ask('Wipe', { type: 'tool', name: 'wipe', arguments: {} });
    const asking = await openDashboard(browser, postern.url, `/tasks/${approval.id}`, { token: asker.token });
    await asking.see('Requested action');
    expect(await asking.page.getByRole('button', { name: 'Approve' }).count()).toBe(0);

    const tab = await openDashboard(browser, postern.url, `/tasks/${approval.id}`, { token: reviewer.token });
    await tab.press('Reject');
    await tab.dialog.getByLabel('Reason').fill('Too risky');
    await tab.confirm('Reject');
    await asking.see('Too risky');
    expect(await approval.result()).toMatchObject({ decision: 'rejected' });
  });
});
