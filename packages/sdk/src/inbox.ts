import type { Postern } from './client.ts';
import { PosternError } from './errors.ts';
import type { Input, Schemas } from './operations.gen.ts';
import { LONGEST_REQUEST_SEC, type RequestOptions } from './transport.ts';

export type WaitFilter = Omit<Input<'waitForMessage'>, 'address'>;

const DEFAULT_TIMEOUT_SEC = 120;

/** One identity's mailbox, so that its address need not be repeated. */
export class Inbox {
  readonly address: string;
  /** A client that acts as this inbox. */
  readonly client: Postern;
  /** The identity's token, if this inbox was just created. Store it: it is not shown again. */
  readonly token: string | undefined;

  constructor(client: Postern, address: string, token?: string) {
    this.client = client;
    this.address = address;
    this.token = token;
  }

  /** The next matching mail. `timeoutSec` (120 by default) may be longer than the server holds one request. */
  waitForMessage(filter: WaitFilter = {}, options?: RequestOptions): Promise<Schemas['Message']> {
    return this.#waitUntil(filter, options, (message) => message);
  }

  /** The code of the next mail that has one. */
  waitForCode(filter: WaitFilter = {}, options?: RequestOptions): Promise<string> {
    return this.#waitUntil({ ...filter, hasOtp: true }, options, (message) => message.otp.codes[0]);
  }

  /** The verification link of the next mail that has one. */
  waitForLink(filter: WaitFilter = {}, options?: RequestOptions): Promise<string> {
    return this.#waitUntil({ ...filter, hasOtp: true }, options, (message) => message.otp.links[0]);
  }

  async #waitUntil<Found>(
    { timeoutSec = DEFAULT_TIMEOUT_SEC, ...filter }: WaitFilter,
    options: RequestOptions | undefined,
    pick: (message: Schemas['Message']) => Found | undefined,
  ): Promise<Found> {
    const deadline = performance.now() + timeoutSec * 1000;
    const remainingSec = () => Math.round((deadline - performance.now()) / 1000);
    for (;;) {
      try {
        const request = {
          ...filter,
          address: this.address,
          timeoutSec: Math.min(Math.max(remainingSec(), 1), LONGEST_REQUEST_SEC),
        };
        const message = await this.client.waitForMessage(request, { ...options, idempotencyKey: undefined });
        const found = pick(message);
        if (found !== undefined) return found;
        if (filter.since) filter.since = message.cursor;
      } catch (error) {
        if (!(error instanceof PosternError && error.code === 'timeout' && remainingSec() > 0)) throw error;
      }
    }
  }
}
