import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, httpClient } from '@postern/testing/client';

const REQUEST_LIMIT_MS = 30_000;
const MAX_TRIES = 300;

/** A client behind a load balancer: it takes the APIs in turn, and repeats a request under one `Idempotency-Key`. */
export function balancedClient(urls: string[], token: string, complain: (problem: string) => void) {
  let turn = 0;

  /** One try. Undefined when the server was out of reach or said that it is unavailable. */
  async function once(method: string, path: string, body?: unknown, key?: string): Promise<Answer | undefined> {
    const signal = AbortSignal.timeout(REQUEST_LIMIT_MS);
    const answer = await httpClient(urls[turn++ % urls.length] as string, token)
      .request(method, path, body, { signal, headers: key ? { 'Idempotency-Key': key } : {} })
      .catch(() => undefined);
    if (signal.aborted) complain(`${method} ${path} hung`);
    if (answer?.status === 500) complain(`${method} ${path} answered 500`);
    return answer && answer.status < 500 ? answer : undefined;
  }

  /** `alreadyDone` is the error with which a route that takes no key answers a repeat. */
  async function insist(method: string, path: string, body?: unknown, alreadyDone?: string): Promise<Answer['body']> {
    const key = method === 'POST' ? randomUUID() : undefined;
    for (let tries = 1; tries <= MAX_TRIES; tries++) {
      const answer = await once(method, path, body, key);
      if (answer && (answer.status < 300 || (tries > 1 && answer.body.error === alreadyDone))) return answer.body;
      if (answer && answer.body.error !== 'idempotency_in_flight') {
        throw new Error(`${method} ${path} answered ${answer.status} ${JSON.stringify(answer.body)}`);
      }
      await sleep(Math.min(20 * tries, 250));
    }
    throw new Error(`${method} ${path} never succeeded`);
  }

  return {
    once,
    get: (path: string) => insist('GET', path),
    post: (path: string, body: object, alreadyDone?: string) => insist('POST', path, body, alreadyDone),
  };
}

export type Client = ReturnType<typeof balancedClient>;
