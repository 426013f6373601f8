import { execFileSync } from 'node:child_process';
import { HostError } from './host-error.ts';

export interface Account {
  uid: number;
  gid: number;
}

export const isRoot = (): boolean => process.getuid?.() === 0;

/** The first of the named system accounts that exists. */
export function findAccount(...names: string[]): Account {
  for (const name of names) {
    try {
      const id = (flag: string) => Number(execFileSync('id', [flag, name], { encoding: 'utf8', stdio: 'pipe' }));
      return { uid: id('-u'), gid: id('-g') };
    } catch {
      // Not on this machine; try the next.
    }
  }
  throw new HostError(`This machine has no ${names.join(' or ')} account. Run Postern as an ordinary user.`);
}
