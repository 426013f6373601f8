import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { httpClient } from './client.ts';
import { runPostern, spawnPostern } from './command.ts';
import { freePort, LOOPBACK } from './services/ports.ts';
import { scratchFolder } from './services/scratch.ts';

/** A working folder, a data folder and ports on which one test runs `postern up` and its sibling commands. */
export async function newMachine(settings: Record<string, string> = {}, dataFolderName = 'data') {
  const { path: cwd, remove } = await scratchFolder('machine');
  onTestFinished(remove);
  const dataDir = join(cwd, dataFolderName);
  const [port, smtpPort] = [await freePort(), await freePort()];
  const env = { DATA_DIR: dataDir, PORT: String(port), SMTP_LISTEN_PORT: String(smtpPort), ...settings };
  const url = `http://${LOOPBACK}:${port}`;

  return {
    cwd,
    dataDir,
    port,
    smtpPort,
    run: (args: string[], more: Record<string, string> = {}) => runPostern(args, { cwd, env: { ...env, ...more } }),
    as: (token?: string) => httpClient(url, token),
    async up(more: Record<string, string> = {}) {
      const command = spawnPostern(['up'], { cwd, env: { ...env, ...more } });
      onTestFinished(async () => void (await command.stop()));
      await command.printed(/Ctrl-C/);
      const adminKey = /^API_KEYS=(.*)$/m.exec(await readFile(join(dataDir, 'postern.env'), 'utf8'))?.[1];
      return { ...command, adminKey, admin: httpClient(url, adminKey) };
    },
  };
}
