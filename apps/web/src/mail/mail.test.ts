import { readFile } from 'node:fs/promises';
import { openDashboard, PATIENTLY, PHONE } from '@postern/testing/dashboard';
import { startPostern, type TestPostern } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { startRelay } from '@postern/testing/relay';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

const hostileHtml = (to: string) => `<html><head>
  <base href="${to}/base/"><meta http-equiv="refresh" content="0;url=${to}/refresh">
  <link rel="stylesheet" href="${to}/sheet"><link rel="preconnect" href="${to}"><link rel="prefetch" href="${to}/prefetch">
  <style>@import "${to}/import"; @font-face { font-family: x; src: url(${to}/font) }
    body { background: url(${to}/body); font-family: x } #styled { color: rgb(1, 2, 3) } h1 { display: none }
    p { background: \\75rl(${to}/escaped) } div { background: image-set("${to}/set" 1x) }</style>
  <script>top.pwned = 1; fetch('${to}/script')</script><script src="${to}/script-src"></script>
  </head><body onload="top.pwned = 1" background="${to}/background">
  <p id="styled">Visible words</p><div style="background:url('${to}/inline')">Box</div>
  <img src="${to}/img" srcset="${to}/srcset 2x" onerror="top.pwned = 1"><img src="/ui/api/v1/identities">
  <img id="own" src="cid:logo@example.org"><table background="${to}/table"><tr><td>Cell</td></tr></table>
  <form action="${to}/form" method="post"><input name="password" autofocus onfocus="top.pwned = 1"><button>Go</button></form>
  <iframe src="${to}/frame"></iframe><object data="${to}/object"></object><embed src="${to}/embed">
  <video poster="${to}/poster" src="${to}/video" autoplay></video>
  <svg onload="top.pwned = 1"><style><img src="${to}/mutated" onerror="top.pwned = 1"></style><image href="${to}/svg"/></svg>
  <a href="javascript:top.pwned = 1">Script link</a> <a href="/ui/identities" target="_top">Inner link</a>
  <a href="${to}/link" ping="${to}/ping" target="_top">Plain link</a>`;

describe.runIf(await canRun('chromium'))('mail in the dashboard', PATIENTLY, () => {
  let postern: TestPostern;
  let relay;
  let browser;
  beforeAll(async () => {
    relay = await startRelay();
    [postern, browser] = await Promise.all([startPostern({ env: relay.env }), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), postern.stop().then(() => relay.stop())]));

  test('a mail appears by itself, and its code, source and attachment can be taken', async () => {
    const { address } = await postern.createIdentity();
    const tab = await openDashboard(browser, postern.url, '/inbox');
    // Without its intervals, only the event stream can bring the mail.
    await tab.page.addInitScript('window.setInterval = () => 0');
    await tab.page.reload();
    await tab.see('No mail yet');
    await tab.see('Live');
    await postern.deliver({
      to: address,
      subject: 'Sign in',
      text: 'Your verification code is 482913.',
      attachments: [{ filename: 'a.txt', content: 'file' }],
    });
    await tab.follow(/Sign in/);
    await tab.press('Copy code');
    expect(await tab.clipboard()).toBe('482913');
    await tab.see('Sender not verified');
    await tab.isAccessible();

    await tab.press('Source');
    await tab.see(/Subject: Sign in/);
    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.follow(/a\.txt/)]);
    expect(await readFile(await download.path(), 'utf8')).toBe('file');
  });

  test('a mailbox is picked, searched and paged through the URL, and reading takes nothing from the agent', async () => {
    const owner = await postern.createIdentity({ localpart: 'paged' });
    await postern.deliver({ to: owner.address, subject: 'Oldest needle', text: 'x' });
    await Promise.all(
      Array.from({ length: 50 }, (_, n) => postern.deliver({ to: owner.address, subject: `Hay ${n}`, text: 'x' })),
    );
    const tab = await openDashboard(browser, postern.url, '/inbox');
    const { page } = tab;
    await page.getByLabel('Identity').fill('page');
    await page.locator(`datalist option[value="${owner.address}"]`).waitFor({ state: 'attached' });
    await page.getByLabel('Identity').fill(owner.address);
    await page.waitForURL(/address=paged/);
    await tab.press('Next');
    await tab.see('Oldest needle');
    await tab.press('Previous');
    await tab.see('Hay 49');

    await page.getByLabel('Search this mailbox').fill('needle');
    await page.waitForURL(/q=needle/);
    await page.reload();
    await tab.follow(/Oldest needle/);
    expect(await page.locator('a.row').count()).toBe(1);
    const seen = async () => (await owner.get(`/v1/messages?address=${owner.address}&unseen=false`)).body.messages;
    await tab.see('Mark handled');
    expect(await seen()).toEqual([]);
    await tab.press('Mark handled');
    await expect.poll(seen).toMatchObject([{ subject: 'Oldest needle' }]);
  });

  test('a reply from a phone joins its thread and the sent list', async () => {
    const { address, token } = await postern.createIdentity();
    await postern.deliver({ to: address, from: 'ada@example.org', subject: 'Lunch?', text: 'At noon?' });
    const tab = await openDashboard(browser, postern.url, '', { token, ...PHONE, colorScheme: 'dark' });
    await tab.follow(/Lunch/);
    await tab.press('Reply');
    await tab.dialog.getByLabel('Message').fill('Gladly.');
    await tab.isAccessible();
    await tab.confirm('Send');
    await tab.page.getByRole('button', { name: /Gladly/ }).waitFor();
    await expect.poll(() => relay.mailsTo('ada@example.org')).toHaveLength(1);
    await tab.follow('Sent');
    await tab.see(/Re: Lunch/);
    await tab.isAccessible();
    expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  });

  test('an address that bounced is suppressed until it is allowed again', async () => {
    const { address } = await postern.createIdentity();
    relay.onRecipient = (to) => (to === 'gone@example.org' ? '550 5.1.1 No such user' : undefined);
    const tab = await openDashboard(browser, postern.url, `/sent?address=${address}`);
    await tab.press('Write');
    await tab.dialog.getByLabel('To', { exact: true }).fill('gone@example.org');
    await tab.dialog.getByLabel('Subject').fill('Hello');
    await tab.dialog.getByLabel('Message').fill('Anyone?');
    await tab.confirm('Send');
    await tab.see(/No such user/);
    await tab.follow('Suppressed');
    await tab.isAccessible();
    await tab.press('Allow again');
    await tab.see('No address is suppressed');
  });

  test('quarantined mail is reviewed and released', async () => {
    const owner = await postern.createIdentity();
    await postern.admin.put(`/v1/identities/${owner.address}/policy`, { blockFrom: ['@example.org'] });
    await postern.deliver({ to: owner.address, subject: 'Held', text: 'Held words' });
    const tab = await openDashboard(browser, postern.url, '');
    await tab.follow(/1 mail in quarantine/);
    await tab.see('Sender is blocked');
    await tab.isAccessible();
    await tab.press('Review');
    await tab.see('Held words');
    await tab.confirm('Release');
    await tab.see('Nothing is in quarantine');
    expect((await owner.get(`/v1/messages?address=${owner.address}`)).body.messages).toMatchObject([
      { subject: 'Held' },
    ]);
  });

  test('a hostile mail runs nothing and fetches nothing, framed or opened alone', async () => {
    const receiver = await startReceiver();
    onTestFinished(() => receiver.close());
    const { address } = await postern.createIdentity();
    const markup = `<img src="${receiver.url}/header" onerror="top.pwned = 1">`;
    await postern.deliver({
      to: address,
      from: { name: markup, address: 'eve@example.org' },
      subject: `Hostile ${markup}`,
      html: hostileHtml(receiver.url),
      attachments: [{ cid: 'logo@example.org', filename: 'logo.png', content: PIXEL }],
    });
    const { page, excuse, follow } = await openDashboard(browser, postern.url, `/inbox?address=${address}`);
    await follow(/Hostile <img/);
    const frame = page.frameLocator('iframe');
    await frame.getByText('Script link').click();
    await frame.getByText('Inner link').click();
    expect(await frame.locator('#styled').evaluate((node) => getComputedStyle(node).color)).toBe('rgb(1, 2, 3)');
    expect(await frame.locator('#own').evaluate((image) => image.naturalWidth)).toBe(1);
    expect(await frame.locator('script, form, input, iframe, object, embed, video, svg, link, base').count()).toBe(0);
    expect(await frame.getByText('Plain link').getAttribute('target')).toBe('_blank');
    expect(await page.getByRole('heading', { level: 1 }).isVisible()).toBe(true);
    expect([await page.evaluate('window.pwned'), new URL(page.url()).pathname]).toEqual([undefined, '/ui/inbox']);

    await page.goto(await page.locator('iframe').getAttribute('src'), { waitUntil: 'networkidle' });
    expect(await page.evaluate('window.pwned')).toBeUndefined();
    expect([receiver.connections, receiver.requests]).toEqual([0, []]);
    // Only the escaped url() gets as far as the browser, which refuses it.
    excuse(/\/escaped/);
  });
});
