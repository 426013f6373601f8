import { openDashboard, PATIENTLY, PHONE } from '@postern/testing/dashboard';
import { ADMIN_KEY, startPostern, type TestPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

describe.runIf(await canRun('chromium'))('the dashboard', PATIENTLY, () => {
  let postern: TestPostern;
  let browser;
  beforeAll(async () => {
    [postern, browser] = await Promise.all([startPostern(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), postern.stop()]));

  const sections = (page) => page.getByRole('navigation', { name: 'Sections' }).getByRole('link');

  test('signing in keeps the page that was asked for, and signing out ends the session', async () => {
    const tab = await openDashboard(browser, postern.url, '/identities', { token: null });
    const field = tab.page.getByLabel('Admin key or identity token');
    await field.fill('wrong');
    await tab.press('Sign in');
    await tab.see('That key or token is not valid.');
    await tab.isAccessible();
    await field.fill(` ${ADMIN_KEY} `);
    await field.press('Enter');
    await tab.see('No identities yet');
    await tab.press('Sign out');
    await tab.see('Sign in to Postern');
    tab.excuse(/401/);
  });

  test('every section of a new server opens from the menu of a phone, and fits it', async () => {
    const tab = await openDashboard(browser, postern.url, '', PHONE);
    const pages = {
      Mail: 'No mail yet',
      Tasks: 'No tasks yet',
      Webhooks: 'WEBHOOKS_ENABLED=true',
      Transfers: 'No transfers',
      Notifications: 'Pushing to phones is off',
      Agents: 'No agent has registered',
      'OAuth grants': 'No client has a grant',
      Overview: 'Nothing needs attention',
    };
    for (const [section, text] of Object.entries(pages)) {
      await tab.press('Menu');
      await sections(tab.page).getByText(section).click();
      await tab.see(text);
      expect(await tab.page.evaluate('document.documentElement.scrollWidth'), section).toBe(PHONE.viewport.width);
    }
    await tab.isAccessible();
  });

  test('the keyboard moves between sections and rows, and the theme is remembered', async () => {
    const { address } = await postern.createIdentity();
    const { page, see, press } = await openDashboard(browser, postern.url, '');
    await see('Traffic');
    await page.keyboard.type('gi');
    await see(address);
    await page.keyboard.press('j');
    await page.keyboard.press('Enter');
    await see('Mail policy');

    await press('Theme: system');
    await press('Theme: light');
    await page.reload();
    await see('Mail policy');
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(19, 20, 22)');
  });

  test("an identity's token shows only its own things, until it is rotated", async () => {
    const [own, other] = [await postern.createIdentity(), await postern.createIdentity()];
    await postern.deliver({ to: own.address, subject: 'Mine', text: 'x' });
    await postern.deliver({ to: other.address, subject: 'Theirs', text: 'x' });
    const tab = await openDashboard(browser, postern.url, '', { token: own.token });
    await tab.see('Mine');
    expect(await sections(tab.page).allInnerTexts()).toEqual([
      'Mail',
      'Tasks',
      'Webhooks',
      'Transfers',
      'Notifications',
      'Identity',
    ]);
    for (const link of await sections(tab.page).all()) {
      await link.click();
      await expect.poll(() => tab.page.locator('[aria-busy]').count()).toBe(0);
    }
    await tab.page.goto('/ui/audit');
    await tab.see('cannot open this page');
    await tab.page.goto(`/ui/trail?id=${other.address}`);
    await tab.see('Nothing has this id');
    expect(tab.errors).toEqual([]);

    await tab.page.goto(`/ui/inbox?address=${other.address}`);
    await tab.see('token is scoped to another address');
    expect(await tab.page.getByText('Theirs').count()).toBe(0);
    await postern.admin.post(`/v1/identities/${own.address}/token`);
    await tab.see('Sign in to Postern');
    tab.excuse(/40[13]/);
  });

  test('a read-only token gets its inbox and no button that it may not use', async () => {
    const { address, token } = await postern.createIdentity({ scopes: ['read:messages'] });
    await postern.deliver({ to: address, subject: 'Readable', text: 'x' });
    const tab = await openDashboard(browser, postern.url, '', { token });
    await tab.follow(/Readable/);
    await tab.see('Source');
    expect(await tab.page.getByRole('main').getByRole('button').allInnerTexts()).toEqual(['Text', 'Source']);
  });

  test('Bull Board shows the queues with no outside asset', async () => {
    const { page, see } = await openDashboard(browser, postern.url, '');
    await sections(page).getByText('Queues').click();
    await see('deliveries');
    await page.goto('/ui/queues/queue/chores');
    await see(/Background work/);
  });
});
