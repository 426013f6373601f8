import { openDashboard, PATIENTLY } from '@postern/testing/dashboard';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { startWebhookRig, type WebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

describe.runIf(await canRun('chromium'))('webhooks in the dashboard', PATIENTLY, () => {
  let rig: WebhookRig;
  let browser;
  beforeAll(async () => {
    [rig, browser] = await Promise.all([startWebhookRig({ env: { WEBHOOK_DISABLE_THRESHOLD: '5' } }), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), rig.stop()]));

  test('a webhook is created, tested, edited, rotated, paused and deleted', async () => {
    const tab = await openDashboard(browser, rig.url, '/webhooks');
    const { dialog } = tab;
    const stored = async () => (await rig.admin.get('/v1/webhooks')).body.webhooks;
    await tab.see('No webhooks yet');
    await tab.press('New webhook');
    await dialog.getByLabel('URL').fill(`${rig.receiver.url}/made`);
    await dialog.getByLabel('task.created').check();
    await tab.isAccessible();
    await tab.confirm('Create');
    const secret = await dialog.locator('pre').innerText();
    await tab.confirm('Done');
    expect(await stored()).toMatchObject([{ address: '*', events: ['mail.received', 'task.created'] }]);

    await tab.follow(/\/made/);
    await tab.press('Send a test');
    await tab.see('The test succeeded: HTTP 200.');
    await tab.press('Edit');
    await dialog.getByLabel('Description').fill('Renamed');
    await tab.confirm('Save');
    await tab.page.getByRole('heading', { name: 'Renamed' }).waitFor();
    await tab.isAccessible();

    await tab.press('Rotate');
    await tab.confirm('Rotate');
    const rotated = await dialog.locator('pre').innerText();
    expect(rotated).not.toBe(secret);
    expect((await rig.admin.get(`/v1/webhooks/${(await stored())[0].id}/secret`)).body.secret).toBe(rotated);
    await tab.confirm('Done');

    await tab.press('Pause');
    await tab.confirm('Pause');
    await tab.see('Paused by hand');
    await tab.press('Resume');
    await tab.see('Send a test');
    await tab.press('Delete');
    await tab.confirm('Delete');
    await tab.see('No webhooks yet');
    // A refresh may cross the deletion.
    tab.excuse(/404/);
  });

  test('dead letters lead from the overview to a redelivery, and to a replay that counts first', async () => {
    const hook = await rig.subscribe();
    hook.answer(400);
    await hook.emit(3);
    await hook.logged(3);
    hook.answer(200);
    const tab = await openDashboard(browser, rig.url, '');
    await tab.follow(/3 dead letters/);
    await tab.isAccessible();
    await tab.press('Redeliver');
    await hook.received(4);

    await tab.follow(new RegExp(hook.path));
    await tab.press('Replay');
    await tab.confirm('Count');
    await tab.see('2 events will be sent');
    expect(hook.requests()).toHaveLength(4);
    await tab.confirm('Replay 2 events');
    await hook.received(6);
    await tab.see('No dead letters');
  });

  test("the search box finds an event's trail, and its delivery shows the ladder, request and response", async () => {
    const hook = await rig.subscribe();
    hook.answer((_request, response) => void response.writeHead(503).end('Back <b>soon</b>'));
    await rig.deliver({ to: hook.owner.address, subject: 'Traced', text: 'x' });
    const [attempt] = await hook.logged(1);
    const tab = await openDashboard(browser, rig.url, '/webhooks');
    await tab.see('Failing');
    await tab.page.keyboard.press('/');
    await tab.page.keyboard.insertText(attempt.eventId);
    await tab.page.keyboard.press('Enter');
    await tab.page.getByRole('link', { name: /Mail Traced/ }).waitFor();
    await tab.isAccessible();

    await tab.follow(new RegExp(hook.path));
    await tab.page.getByRole('list', { name: 'Retry ladder' }).getByText('first: retryable').waitFor();
    for (const text of ['503 server error', 'Back <b>soon</b>', 'Next try']) await tab.see(text);
    await tab.press('Copy body');
    expect(await tab.clipboard()).toBe(hook.requests()[0].body);
    await tab.isAccessible();
  });

  test('a tripped endpoint says why', async () => {
    const hook = await rig.subscribe();
    hook.answer(500);
    await hook.emit(5);
    await expect.poll(hook.read).toMatchObject({ disabledReason: 'threshold' });
    const tab = await openDashboard(browser, rig.url, '', { colorScheme: 'dark' });
    await tab.press('1h');
    await tab.page.waitForURL(/range=1h/);
    rig.clock.advance(10_000);
    await tab.see(/[1-9]\d* failed attempts/);
    await tab.isAccessible();
    await tab.follow(/tripped endpoint/);
    await tab.follow(new RegExp(hook.path));
    await tab.see(/attempts in a row failed\. Deliveries are held/);
    await tab.isAccessible();
  });

  test('a tripped endpoint is paused, and what it held goes out once it is resumed', async () => {
    const hook = await rig.subscribe();
    hook.answer(500);
    await hook.emit(5);
    await expect.poll(hook.read).toMatchObject({ disabledReason: 'threshold' });
    const tab = await openDashboard(browser, rig.url, `/webhooks/${hook.id}`);
    await tab.press('Pause');
    await tab.see('Then it was paused by hand');
    expect(await hook.read()).toMatchObject({ state: 'disabled', probesStopped: true, pendingCount: 5 });
    expect(await tab.page.getByRole('button', { name: 'Pause', exact: true }).count()).toBe(0);

    hook.answer(200);
    await tab.press('Resume');
    await tab.see('Send a test');
    await hook.drained();
    expect(await hook.deadLetters()).toEqual([]);
    expect(await hook.read()).toMatchObject({ state: 'enabled', probesStopped: false });
  });
});
