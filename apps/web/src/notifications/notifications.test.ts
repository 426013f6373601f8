import { openDashboard, PATIENTLY } from '@postern/testing/dashboard';
import { startPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { startNtfy } from '@postern/testing/services/ntfy';
import { expect, onTestFinished, test } from 'vitest';

test.runIf((await canRun('chromium')) && (await canRun('ntfy')))(
  'a phone is paired, reads its alerts, and is unpaired',
  PATIENTLY,
  async () => {
    const [ntfy, browser] = await Promise.all([startNtfy(), launchBrowser()]);
    const postern = await startPostern({ env: { ...ntfy.settings, NOTIFY_PUBLIC_URL: ntfy.url } });
    onTestFinished(async () => void (await Promise.all([browser.close(), postern.stop().then(ntfy.stop)])));
    await postern.admin.post('/v1/notify', { target: 'user', title: 'Disk is full', message: 'Make room.' });

    const tab = await openDashboard(browser, postern.url, '/notifications');
    await tab.see('Disk is full');
    await tab.press('Pair a phone');
    await tab.confirm('Pair');
    const link = await tab.dialog.getByRole('link', { name: 'QR code for Alerts' }).getAttribute('href');
    await tab.isAccessible();
    const [user, password] = (await tab.dialog.locator('dd code').allInnerTexts()).slice(1);
    const { host, pathname, search } = new URL(link);
    expect([host, search]).toEqual([new URL(ntfy.url).host, '?secure=false']);
    const read = () =>
      fetch(`${ntfy.url}${pathname}/json?poll=1`, {
        headers: { Authorization: `Basic ${btoa(`${user}:${password}`)}` },
      });
    await expect.poll(async () => (await read()).text()).toContain('Disk is full');

    await tab.confirm('Done');
    await tab.press('Unpair');
    await tab.confirm('Unpair');
    await tab.see('No phone is paired');
    expect((await read()).status).toBe(401);
  },
);
