import { isDeepStrictEqual } from 'node:util';
import { ANSWER_MS } from './destinations.ts';
import { type Arrival, type Destination, keyOf, type Ledger, type LoggedEvent, WEBHOOKS } from './ledger.ts';
import { logReader, type Reader } from './readers.ts';
import { type Cast, MAX_IN_FLIGHT, SUBSCRIBED } from './work.ts';

/** A worker sends only while the database's last word is under 100 ms old, and that word may be one commit behind. */
const UNRECORDED_MS = 200;
const PER_CONNECTION = UNRECORDED_MS / ANSWER_MS + 1;

/** The most duplicates that one fault may cause at a destination. */
export const DUPLICATES_PER_FAULT: Record<Destination, number> = {
  v1: MAX_IN_FLIGHT.v1 * PER_CONNECTION,
  standard: MAX_IN_FLIGHT.standard * PER_CONNECTION,
  inbox: PER_CONNECTION,
  // One for each of a worker's connections to the relay.
  relay: 8,
};

const accepted = (arrivals: Arrival[] = []) => arrivals.filter(({ answer }) => answer === 'accepted').length;

export const countDuplicates = (ledger: Ledger, destination: Destination) =>
  [...ledger.arrivals[destination].values()].reduce((sum, arrivals) => sum + Math.max(0, accepted(arrivals) - 1), 0);

function tally(names: string[]): (name: string) => number {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return (name) => counts.get(name) ?? 0;
}

async function readPages<Item>({ admin }: Cast, path: string, field: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let cursor = ''; ; ) {
    const page = await admin.get(`${path}?limit=100${cursor && `&cursor=${cursor}`}`);
    items.push(...page[field]);
    cursor = page.nextCursor;
    if (!cursor) return items;
  }
}

/** What Postern shows through its API, read afresh. */
export async function readState(cast: Cast) {
  const { admin, recipient } = cast;
  const mailbox = `/v1/messages?address=${recipient.address}`;
  return {
    messages: await logReader<{ id: string; subject: string }>(admin, mailbox, 'messages')(),
    events: await logReader<LoggedEvent>(admin, '/v1/events', 'events')(),
    tasks: await readPages<{ subject: string; state: string }>(cast, '/v1/tasks', 'tasks'),
    deadLetters: await readPages<{ eventId: string; deliveryId: string; url: string }>(
      cast,
      '/v1/webhooks/dead-letters',
      'deadLetters',
    ),
  };
}

type State = Awaited<ReturnType<typeof readState>>;

/** Acknowledged work is there once. Other work may be there or not, but never twice. */
function* checkStored({ entries }: Ledger, state: State): Generator<string> {
  const mails = tally(state.messages.map(({ subject }) => subject));
  const events = tally(state.events.map(keyOf));
  const tasks = tally(state.tasks.flatMap((task) => [task.subject, `${task.state} ${task.subject}`]));
  for (const entry of entries) {
    const counts = entry.events.map((key): [string, number] => [`the event "${key}"`, events(key)]);
    if (entry.isMail) counts.push([`the mail ${entry.tag}`, mails(entry.tag)]);
    if (entry.kind === 'task') {
      counts.push(
        [`the task ${entry.tag}`, tasks(entry.tag)],
        [`the end of ${entry.tag}`, tasks(`completed ${entry.tag}`)],
      );
    }
    for (const [what, count] of counts) {
      if (count > 1 || (count === 0 && entry.acknowledged)) yield `${what} is stored ${count} times`;
    }
  }
}

function* checkDelivered(ledger: Ledger, { events, deadLetters }: State): Generator<string> {
  const dead = new Set(
    deadLetters.flatMap(({ url, eventId, deliveryId }) =>
      [eventId, deliveryId].map((id) => `${url.split('/').at(-1)} ${id}`),
    ),
  );
  function* check(destination: Destination, key: string, eventId?: string) {
    const arrivals = ledger.arrivals[destination].get(key) ?? [];
    const id = eventId ?? arrivals[0]?.id;
    // A dead letter counts only if its receiver did refuse it.
    if (accepted(arrivals) === 0 && !(arrivals.length > 0 && dead.has(`${destination} ${id}`))) {
      yield `"${key}" was neither delivered to ${destination} nor dead-lettered`;
    }
    if (arrivals.some((arrival) => arrival.id !== id || arrival.body !== arrivals[0]?.body)) {
      yield `"${key}" came to ${destination} under different ids or bodies`;
    }
  }
  for (const event of events.filter(({ type }) => SUBSCRIBED.includes(type))) {
    for (const hook of WEBHOOKS) yield* check(hook, keyOf(event), event.id);
  }
  for (const { acknowledged, alsoTo, tag } of ledger.entries) if (acknowledged && alsoTo) yield* check(alsoTo, tag);

  const logged = tally(events.map(keyOf));
  for (const hook of WEBHOOKS) {
    for (const key of ledger.arrivals[hook].keys()) {
      if (logged(key) === 0) yield `"${key}" came to ${hook} but is not in the log`;
    }
  }
}

function* checkReaders(readers: Reader[], state: State): Generator<string> {
  for (const { name, of, ids } of readers) {
    const all = state[of].map(({ id }) => id);
    if (isDeepStrictEqual(ids, all)) continue;
    const seen = tally(ids);
    const missed = all.filter((id) => seen(id) === 0).length;
    yield missed > 0
      ? `${name} missed ${missed} of ${all.length}`
      : `${name} read ${ids.length} of ${all.length}, or out of order`;
  }
}

/** The guarantees that Postern's state does not meet yet. */
export const checkState = (ledger: Ledger, readers: Reader[], state: State): string[] => [
  ...checkStored(ledger, state),
  ...checkDelivered(ledger, state),
  ...checkReaders(readers, state),
];

export function checkDuplicates(ledger: Ledger, faultsThatMayDuplicate: number): string[] {
  return (Object.keys(DUPLICATES_PER_FAULT) as Destination[]).flatMap((destination) => {
    const count = countDuplicates(ledger, destination);
    const bound = faultsThatMayDuplicate * DUPLICATES_PER_FAULT[destination];
    return count > bound ? [`${count} duplicates came to ${destination}, more than ${bound}`] : [];
  });
}

export async function checkFiles({ entries }: Ledger, { recipient }: Cast): Promise<string[]> {
  const problems: string[] = [];
  for (const { acknowledged, file, tag } of entries) {
    if (!acknowledged || !file) continue;
    const answer = await recipient.once('GET', file.path);
    if (answer?.body !== file.text) problems.push(`the file of ${tag} did not come back as it was sent`);
  }
  return problems;
}
