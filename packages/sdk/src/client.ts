import { type StreamedEvent, type StreamOptions, streamEvents } from './events.ts';
import { type FileDelivery, sendFiles, type TransferOptions } from './files.ts';
import { Inbox } from './inbox.ts';
import { type Input, JSON_OPERATIONS, type Operations, type Output, ROUTES, type Schemas } from './operations.gen.ts';
import {
  type ApprovalRequest,
  approvalTask,
  decisionOf,
  NotApprovedError,
  type TaskWait,
  waitForTask,
} from './tasks.ts';
import { type PosternOptions, type RequestOptions, Transport } from './transport.ts';

export type PagedId = {
  [Id in keyof Operations]: keyof Output<Id> & ('nextCursor' | 'next_cursor') extends never ? never : Id;
}[keyof Operations];
export type ItemOf<Page> = Extract<Page[keyof Page], object[]>[number];
type DownloadId = Exclude<keyof typeof ROUTES, keyof Operations | 'streamEvents' | 'uploadTransferFile'>;

/** Gives instances one method for each JSON operation. */
const GeneratedMethods = class {} as new () => Operations;

/**
 * A client with a method for every route, named after its OpenAPI `operationId`. Each takes one flat object.
 *
 * @example
 * const inbox = await new Postern({ token: adminKey }).createInbox();
 * await signUp(inbox.address);
 * const code = await inbox.waitForCode();
 */
export class Postern extends GeneratedMethods {
  readonly #transport: Transport;

  constructor(options: PosternOptions = {}) {
    super();
    this.#transport = new Transport(options);
    for (const id of JSON_OPERATIONS) {
      const method = (input = {}, request: RequestOptions = {}) =>
        this.#transport.send(ROUTES[id], input, request, (response) => response.json());
      Object.defineProperty(this, id, { value: method });
    }
  }

  /** The same server with another credential. */
  withToken(token: string): Postern {
    return new Postern({ ...this.#transport.options, token });
  }

  /** Creates an identity and gives its inbox, acting with its own token. */
  async createInbox(input: Input<'createIdentity'> = {}, options?: RequestOptions): Promise<Inbox> {
    const { address, token } = await this.createIdentity(input, options);
    return new Inbox(this.withToken(token), address, token);
  }

  /** An existing inbox, acting with this client's credential. */
  inbox(address: string): Inbox {
    return new Inbox(this, address);
  }

  /**
   * Asks for approval and returns only once it is given. Anything else throws `NotApprovedError`.
   *
   * @example
   * await postern.requireApproval({ to: reviewer, subject: 'Ship 1.4?', action });
   * await ship();
   */
  async requireApproval(
    request: ApprovalRequest,
    { timeoutSec, signal }: Omit<TaskWait, 'idempotencyKey' | 'headers'> = {},
  ): Promise<Schemas['Task']> {
    const { id } = await this.createTask(approvalTask(request), { signal });
    return this.waitUntilApproved(id, { timeoutSec, signal });
  }

  /** Returns only once this approval is given. Anything else throws `NotApprovedError`. */
  async waitUntilApproved(id: string, options: TaskWait = {}): Promise<Schemas['Task']> {
    const task = await waitForTask(this, id, options);
    if (decisionOf(task) !== 'approved') throw new NotApprovedError(task);
    return task;
  }

  /** The task once it has ended, or as it stands after `timeoutSec`. For an approval use `waitUntilApproved`. */
  waitForTask(id: string, options: TaskWait = {}): Promise<Schemas['Task']> {
    return waitForTask(this, id, options);
  }

  /**
   * Creates a transfer, uploads its files and sends it. If a step fails, the transfer is revoked.
   *
   * @example
   * await postern.sendFiles({ recipients: [did], files: [new File(['a,b'], 'q3.csv')] });
   */
  sendFiles(delivery: FileDelivery, options: TransferOptions = {}): Promise<Schemas['Transfer']> {
    return sendFiles(this, delivery, options);
  }

  /**
   * Every item of a list, fetched page by page.
   *
   * @example
   * for await (const message of postern.paginate('listMessages', { address })) console.log(message.subject);
   */
  async *paginate<Id extends PagedId>(
    id: Id,
    input: Input<Id>,
    options?: RequestOptions,
  ): AsyncGenerator<ItemOf<Output<Id>>> {
    const list = this[id] as unknown as (
      input: object,
      options?: RequestOptions,
    ) => Promise<{ nextCursor?: string | null; next_cursor?: string | null; messages?: unknown[] }>;
    const isLog = id === 'listMessages' || id === 'listEvents';
    // A log's cursor stays usable for ever, so a short page is what ends it.
    let query: Record<string, unknown> = { ...input, limit: (input as { limit?: number }).limit ?? 100 };
    for (;;) {
      const page = await list(query, options);
      const next = page.nextCursor ?? page.next_cursor;
      // A thread also lists its senders.
      const items = (page.messages ?? Object.values(page).find(Array.isArray)) as unknown as (ItemOf<Output<Id>> & {
        cursor?: string;
      })[];
      // These pages go back in time, though each one reads oldest first.
      if (id === 'listNotifications') items.reverse();
      for (const item of items) yield item as Awaited<typeof item>;
      if (isLog ? items.length < Number(query.limit) : !next) return;
      if (id === 'listMessages' && !query.since) query = { ...query, before: items.at(-1)?.cursor };
      else query = { ...query, [isLog ? 'since' : 'cursor']: next };
    }
  }

  /**
   * Follows the event log from now, or from `since`. It reconnects by itself and misses nothing; it ends when
   * `signal` fires, and throws when access is gone.
   *
   * @example
   * for await (const event of postern.streamEvents({ types: ['mail.received'] })) console.log(event.data.subject);
   */
  streamEvents(input: Input<'streamEvents'> = {}, options: StreamOptions = {}): AsyncGenerator<StreamedEvent, void> {
    return streamEvents(this.#transport, input, options);
  }

  /**
   * Fetches a route that answers with bytes. The body is not read for you, so it can be streamed.
   *
   * @example
   * const file = await postern.download('getAttachment', { address, id, attachmentId });
   */
  download<Id extends DownloadId>(id: Id, input: Input<Id>, options: RequestOptions = {}): Promise<Response> {
    return this.#transport.send(ROUTES[id], input, options, (response) => response);
  }

  /**
   * Streams a file into a transfer. The body can be read only once, so a failed upload is not tried again.
   *
   * @example
   * await postern.uploadTransferFile({ id, name: 'report.pdf' }, await openAsBlob('report.pdf'));
   */
  uploadTransferFile(
    input: Input<'uploadTransferFile'>,
    bytes: NonNullable<RequestInit['body']>,
    options: RequestOptions = {},
  ): Promise<Output<'uploadTransferFile'>> {
    const read = (response: Response) => response.json() as Promise<Output<'uploadTransferFile'>>;
    return this.#transport.send(ROUTES.uploadTransferFile, input, { ...options, bytes }, read);
  }

  /** The URL of a download, for a link. */
  urlOf<Id extends DownloadId>(id: Id, input: Input<Id>): string {
    return this.#transport.locate(ROUTES[id], input).url;
  }
}
