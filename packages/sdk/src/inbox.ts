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
  async waitForMessage(filter: WaitFilter = {}, options?: RequestOptions): Promise<Schemas['Message']> {
    const deadline = performance.now() + (filter.timeoutSec ?? DEFAULT_TIMEOUT_SEC) * 1000;
    const remainingSec = () => Math.round((deadline - performance.now()) / 1000);
    for (;;) {
      try {
        const timeoutSec = Math.min(Math.max(remainingSec(), 1), LONGEST_REQUEST_SEC);
        return await this.client.waitForMessage({ ...filter, address: this.address, timeoutSec }, options);
      } catch (error) {
        if (!(error instanceof PosternError && error.code === 'timeout' && remainingSec() > 0)) throw error;
      }
    }
  }

  /** The code of the next mail that has one. */
  async waitForCode(filter?: WaitFilter, options?: RequestOptions): Promise<string> {
    return (await this.waitForMessage({ ...filter, otpKind: 'code' }, options)).otp.codes[0] as string;
  }

  /** The verification link of the next mail that has one. */
  async waitForLink(filter?: WaitFilter, options?: RequestOptions): Promise<string> {
    return (await this.waitForMessage({ ...filter, otpKind: 'link' }, options)).otp.links[0] as string;
  }
}
