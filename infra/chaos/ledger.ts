export const WORK_KINDS = ['smtp', 'imap', 'send', 'task', 'transfer'] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

/** Where deliveries end up. The first two are subscriptions to every identity. */
export const WEBHOOKS = ['v1', 'standard'] as const;
export type Destination = (typeof WEBHOOKS)[number] | 'inbox' | 'relay';

/** One piece of work, and what must follow from it once it is acknowledged. */
export interface Entry {
  kind: WorkKind;
  /** Its subject or title, which nothing else has. */
  tag: string;
  acknowledged: boolean;
  /** The recipient's mailbox must hold it. */
  isMail?: true;
  /** The `eventKey` of each event that it must cause. */
  events: string[];
  /** Besides the webhooks. */
  alsoTo?: 'inbox' | 'relay';
  file?: { path: string; text: string };
}

/** One request that a destination saw. */
export interface Arrival {
  /** The event id; at an inbox the delivery id, and at the relay the Message-ID. */
  id: string;
  body: string;
  answer: 'accepted' | 'try again' | 'never';
}

export interface LoggedEvent {
  id: string;
  type: string;
  data: Record<string, unknown>;
}

/** Names an event by what it says, so that two events for one fact show even if their ids differ. */
export const eventKey = (type: string, address: unknown, tag: unknown) => `${type} ${address} ${tag}`;

export const keyOf = ({ type, data }: LoggedEvent) =>
  eventKey(type, data.address, `${data.subject ?? data.title}${data.object === 'mail' ? mailMark(data) : ''}`);

// Each step of a task is also a mail, under the task's subject.
const mailMark = (data: LoggedEvent['data']) => (String(data.subject).includes('-task-') ? ` ${data.messageId}` : '');

/** The run's own record, kept apart from Postern: what was promised, and what arrived. */
export class Ledger {
  readonly entries: Entry[] = [];
  readonly arrivals: Record<Destination, Map<string, Arrival[]>> = {
    v1: new Map(),
    standard: new Map(),
    inbox: new Map(),
    relay: new Map(),
  };

  open(kind: WorkKind): Entry {
    // Letters only, since digits in a subject may be masked as a code.
    const serial = [...String(this.entries.length)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('');
    const entry: Entry = { kind, tag: `chaos-${kind}-${serial}`, acknowledged: false, events: [] };
    this.entries.push(entry);
    return entry;
  }

  record(destination: Destination, key: string, arrival: Arrival): void {
    const arrivals = this.arrivals[destination];
    arrivals.set(key, [...(arrivals.get(key) ?? []), arrival]);
  }

  /** A destination that still waits for something of this entry: it has neither taken it nor refused it for good. */
  owedFor({ events, alsoTo, tag }: Entry, maxAttempts: number): Destination | undefined {
    const waits = (destination: Destination, key: string) => {
      const arrivals = this.arrivals[destination].get(key) ?? [];
      return arrivals.length < maxAttempts && arrivals.every(({ answer }) => answer === 'try again');
    };
    return alsoTo && waits(alsoTo, tag) ? alsoTo : WEBHOOKS.find((hook) => events.some((key) => waits(hook, key)));
  }
}
