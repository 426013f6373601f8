import { setTimeout as sleep } from 'node:timers/promises';
import { Postern } from '@postern/sdk/client';
import { ADMIN_KEY } from '@postern/testing/postern';
import type { Client } from './client.ts';
import type { Cluster } from './cluster.ts';
import type { Cast } from './work.ts';

export const BEGINNING = '2000-01-01T00:00:00Z';
const PAGE = 200;

/** Gives a function that reads whatever is new in a log, by `since`. */
export function logReader<Item>(client: Client, path: string, field: 'events' | 'messages') {
  let since = BEGINNING;
  return async (): Promise<Item[]> => {
    const items: Item[] = [];
    for (;;) {
      const page = await client.get(`${path}${path.includes('?') ? '&' : '?'}limit=${PAGE}&since=${since}`);
      items.push(...page[field]);
      since = page.nextCursor;
      if (page[field].length < PAGE) return items;
    }
  };
}

export interface Reader {
  name: string;
  of: 'events' | 'messages';
  /** In the order read. */
  ids: string[];
  /** Settles once `stopping` has fired. */
  ended: Promise<void>;
}

/** Follows the event log and a mailbox throughout the run, as clients would. */
export function startReaders({ apiUrls }: Cluster, { admin, recipient }: Cast, stopping: AbortSignal): Reader[] {
  const reader = (name: string, of: Reader['of'], follow: (ids: string[]) => Promise<void>): Reader => {
    const ids: string[] = [];
    return { name, of, ids, ended: follow(ids) };
  };
  const poller = (of: Reader['of'], path: string) =>
    reader(`the "since" reader of ${of}`, of, async (ids) => {
      const readNew = logReader<{ id: string }>(admin, path, of);
      for (; !stopping.aborted; await sleep(200)) ids.push(...(await readNew()).map(({ id }) => id));
    });
  const streams = apiUrls.map((url, index) =>
    reader(`the stream on api ${index + 1}`, 'events', async (ids) => {
      const events = new Postern({ url, token: ADMIN_KEY }).streamEvents({ since: BEGINNING }, { signal: stopping });
      for await (const { id } of events) ids.push(id);
    }),
  );
  return [...streams, poller('events', '/v1/events'), poller('messages', `/v1/messages?address=${recipient.address}`)];
}
