import { ensureProgram } from '@postern/host/install';
import type { Program } from '@postern/host/programs';
import type { Browser } from 'playwright-core';

export const CHROMIUM: Program = { name: 'Chromium', executables: ['chromium'], apt: ['chromium'] };

/** The machine's own Chromium, or the browser at `CHROMIUM_PATH`, headless and making no requests of its own. */
export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: process.env.CHROMIUM_PATH || (await ensureProgram(CHROMIUM)),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
