import { setFlagsFromString } from 'node:v8';
import { type Context, createContext } from '@postern/core/platform/context';
import type { Settings } from '@postern/core/platform/settings';
import { ASSETS_DIR } from './assets.ts';
import type { Defer } from './teardown.ts';

// Inside the 30 s that Kubernetes and compose.yaml allow before SIGKILL.
const SHUTDOWN_LIMIT_MS = 25_000;

export async function openContext(settings: Settings, defer: Defer, alone = false): Promise<Context> {
  // Work that waits for a commit looks long-lived. V8 would then allocate all its like where only a full collection frees it.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const ctx = await createContext({ settings, assetsDir: ASSETS_DIR, alone });
  defer(() => ctx.close());
  return ctx;
}

/** Resolves at the first request to stop. Repeats are ignored, because npm passes on a Ctrl-C that came here too. */
export function stopRequested(): Promise<void> {
  return new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  }).then(() => {
    setTimeout(() => {
      console.error('postern: shutdown took too long. Unfinished work resumes at the next start.');
      process.exit(1);
    }, SHUTDOWN_LIMIT_MS).unref();
  });
}
