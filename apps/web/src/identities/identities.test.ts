import { openDashboard, PATIENTLY } from '@postern/testing/dashboard';
import { oauthFlow } from '@postern/testing/oauth';
import { DOMAIN } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { createAgent, createDraft } from '@postern/testing/transfers';
import { startWebhookRig, type WebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

describe.runIf(await canRun('chromium'))('identities and their records in the dashboard', PATIENTLY, () => {
  let rig: WebhookRig;
  let browser;
  beforeAll(async () => {
    [rig, browser] = await Promise.all([startWebhookRig({ env: { ALLOW_PRIVATE_FETCH: 'true' } }), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), rig.stop()]));

  const statusOf = async (token: string) => (await rig.as(token).get('/v1/me')).status;

  test('a token is shown once, keeps its scopes through a rotation, and ends with its identity', async () => {
    const tab = await openDashboard(browser, rig.url, '/identities');
    const { dialog, page } = tab;
    await tab.press('New identity');
    await dialog.getByLabel('Address').fill('scout');
    await dialog.getByLabel("The token's access").selectOption('limited');
    await tab.isAccessible();
    await tab.confirm('Create');
    const token = await dialog.locator('pre').innerText();
    expect(await statusOf(token)).toBe(200);
    await page.keyboard.press('Escape');
    await tab.press('New identity');
    expect(await page.content()).not.toContain(token);
    await dialog.getByLabel('Address').fill('scout');
    await tab.confirm('Create');
    await tab.see('That address is taken.');
    tab.excuse(/409/);
    await tab.confirm('Cancel');

    await tab.follow(`scout@${DOMAIN}`);
    await tab.press('Rotate token');
    await tab.confirm('Rotate');
    const rotated = await dialog.locator('pre').innerText();
    expect([await statusOf(token), await statusOf(rotated)]).toEqual([401, 200]);
    expect((await rig.as(rotated).get('/v1/tasks')).status).toBe(403);
    await tab.confirm('Done');
    await tab.press('Delete');
    await tab.confirm('Delete');
    await tab.see('No identities yet');
    // A refresh may cross the deletion.
    tab.excuse(/404/);
    expect(await statusOf(rotated)).toBe(401);
  });

  test('a policy, a push tier and a reader are set', async () => {
    const [owner, reader] = [await rig.createIdentity(), await rig.createIdentity()];
    const route = `/v1/identities/${owner.address}`;
    await rig.admin.put(`${route}/policy`, { allowTo: [] });
    const tab = await openDashboard(browser, rig.url, `/identities/${owner.address}`, { colorScheme: 'dark' });
    await tab.press('Edit policy');
    await tab.dialog.getByLabel('Never receives from').fill('@spam.example,\nEve@Example.org');
    await tab.confirm('Save');
    await tab.see('@spam.example, eve@example.org');
    expect((await owner.get(`${route}/policy`)).body).toMatchObject({ allowFrom: null, allowTo: [] });

    await tab.press('Change tier');
    await tab.dialog.getByRole('combobox').selectOption('3');
    await tab.dialog.getByLabel(/I accept/).check();
    await tab.confirm('Save');
    await expect.poll(async () => (await owner.get(`${route}/push-tier`)).body.pushContentTier).toBe(3);

    await tab.press('Add a reader');
    await tab.dialog.getByLabel('Reader').fill(reader.address);
    await tab.confirm('Add');
    await tab.page.getByRole('cell', { name: reader.address }).waitFor();
    expect((await reader.get(`/v1/messages?address=${owner.address}`)).status).toBe(200);
    await tab.isAccessible();
  });

  test('a grant is revoked, and the audit log shows it', async () => {
    const { address } = await rig.createIdentity();
    const { access_token } = await (await oauthFlow(rig, { client_name: 'Desk' })).tokens(address);
    const tab = await openDashboard(browser, rig.url, '/oauth/grants');
    await tab.isAccessible();
    await tab.press('Revoke');
    await tab.confirm('Revoke');
    await tab.see('No client has a grant');
    expect(await statusOf(access_token)).toBe(401);

    await tab.page.goto('/ui/audit');
    await tab.see(/revoke/i);
    await tab.isAccessible();
    await tab.page.getByLabel('Outcome').selectOption('rate_limited');
    await tab.see('No entry matches');
  });

  test("an agent's DID is copied, and a transfer to it is revoked", async () => {
    const [sender, agent] = [await rig.createIdentity(), await createAgent(rig, rig.receiver)];
    const transfer = await createDraft(sender, { 'report.txt': 'figures' }, { title: 'Report' });
    await sender.post(`${transfer}/finalize`, { recipients: [agent.did] });
    const tab = await openDashboard(browser, rig.url, '/agents');
    await tab.press('Copy DID');
    expect(await tab.clipboard()).toBe(agent.did);
    await tab.isAccessible();

    await tab.page.goto('/ui/transfers');
    await tab.see('report.txt');
    await tab.isAccessible();
    await tab.press('Revoke');
    await tab.confirm('Revoke');
    await expect.poll(async () => (await sender.get(transfer)).body.state).toBe('revoked');
  });
});
