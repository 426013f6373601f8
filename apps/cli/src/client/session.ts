import { Postern } from '@postern/sdk/client';
import { PosternError } from '@postern/sdk/errors';
import { UsageError } from './failure.ts';
import { lightFetch } from './light-fetch.ts';
import type { Session } from './spec.ts';

const DEFAULT_URL = 'http://127.0.0.1:3100';

function givenUrl(): string | undefined {
  const text = process.env.POSTERN_URL?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new UsageError(`POSTERN_URL must be a URL such as ${DEFAULT_URL}`);
  }
  return (url.origin + url.pathname).replace(/(\/mcp|\/v1)?\/*$/, '');
}

const spelledOut = (url: string) => url.replace('//localhost:', '//127.0.0.1:');

async function findServer(anonymous: boolean): Promise<{ url: string; token: string }> {
  const url = givenUrl();
  const token = process.env.POSTERN_TOKEN?.trim();
  // An empty one too: `POSTERN_TOKEN=$TYPO` must not turn an agent into the admin.
  if (token !== undefined && !anonymous) {
    if (!/^[!-~]+$/.test(token)) throw new UsageError('POSTERN_TOKEN is set, but does not hold a token');
    return { url: url ?? DEFAULT_URL, token };
  }
  const found = await (await import('../server/running.ts')).findRunning().catch((error: Error) => error);
  const local = found instanceof Error ? undefined : found;
  if (anonymous) return { url: url ?? local?.url ?? DEFAULT_URL, token: '' };
  if (local?.adminKey && spelledOut(url ?? local.url) === spelledOut(local.url)) {
    return { url: local.url, token: local.adminKey };
  }
  const instead =
    found instanceof Error ? `. ${found.message}` : url || local ? '' : ', or run `postern up` on this machine';
  throw new UsageError(`set POSTERN_TOKEN to an identity token or an admin key${instead}`);
}

export async function openSession(json: boolean, anonymous = false): Promise<Session> {
  const { url, token } = await findServer(anonymous);
  const client = new Postern({ url, token, fetch: lightFetch });
  async function self() {
    try {
      return (await client.getMe()).address;
    } catch (error) {
      if (error instanceof PosternError && error.code === 'forbidden: identity token required') return undefined;
      throw error;
    }
  }
  return { client, url, json, self };
}
