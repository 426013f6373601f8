import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { ADMIN_KEY } from './postern.ts';

/** A browser on a busy machine is slow. */
export const PATIENTLY = { timeout: 240_000 };

export const PHONE = { viewport: { width: 390, height: 844 } };

/**
 * A browser tab on the dashboard, signed in unless `token` is null. It closes with the test, which fails if the tab
 * logged an error or asked any other server for anything.
 */
export async function openDashboard(
  browser: Browser,
  server: string,
  path: string,
  { token = ADMIN_KEY, ...options }: BrowserContextOptions & { token?: string | null } = {},
) {
  const context = await browser.newContext({
    baseURL: server,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  if (token) await context.request.post('/ui/api/session', { data: { token } });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('console', (message) => void (message.type() === 'error' && errors.push(message.text())));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => {
    if (!request.url().startsWith(`${server}/`)) errors.push(`Asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    const logged = [...errors];
    await context.close();
    expect(logged).toEqual([]);
  });
  await page.goto(`/ui${path}`);

  const dialog = page.getByRole('dialog');
  return {
    page,
    dialog,
    errors,
    /** Takes the errors that a test expects, such as a refusal's status, off the list. */
    excuse: (expected: RegExp) => errors.splice(0, errors.length, ...errors.filter((error) => !expected.test(error))),
    see: (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    press: (name: string) => page.getByRole('button', { name, exact: true }).first().click(),
    confirm: (name: string) => dialog.getByRole('button', { name, exact: true }).click(),
    follow: (name: string | RegExp) => page.getByRole('main').getByRole('link', { name }).first().click(),
    clipboard: () => page.evaluate<string>('navigator.clipboard.readText()'),
    isAccessible: async () => expect(await seriousFindings(page)).toEqual([]),
  };
}

/** What axe rates serious or critical. Frames hold other people's mail, and are left out. */
async function seriousFindings(page: Page): Promise<string[]> {
  await expect.poll(() => page.locator('[aria-busy]').count()).toBe(0);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ iframes: false, preload: false, resultTypes: ["violations"] })',
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((node) => `${node.html} ${node.failureSummary}`)}`);
}
