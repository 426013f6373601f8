import { setTimeout as sleep } from 'node:timers/promises';
import type { Received } from '@postern/testing/receiver';
import type { Cluster } from './cluster.ts';
import { type Arrival, type Destination, keyOf, type Ledger, type LoggedEvent, WEBHOOKS } from './ledger.ts';

/** Every answer takes this long, so that faults find requests in flight. */
export const ANSWER_MS = 20;

/** How an HTTP receiver answers: with a status, or by cutting the connection. */
export type Mood = 200 | 400 | 503 | 'reset';

const ANSWERS = { 200: 'accepted', 400: 'never', 503: 'try again', reset: 'try again' } as const;

function identify(destination: Destination, request: Received): [key: string, id: string] {
  if (destination === 'inbox') {
    return [request.json<{ title: string }>().title, String(request.headers['x-postern-delivery-id'])];
  }
  const event = request.json<LoggedEvent>();
  return [keyOf(event), event.id];
}

/** Makes the receivers and the relay write into the ledger. Change `moods` to make a receiver fail. */
export function watchDestinations({ receiver, relay, traffic }: Cluster, ledger: Ledger, inboxPath: string) {
  const moods: Record<Exclude<Destination, 'relay'>, Mood> = { v1: 200, standard: 200, inbox: 200 };

  async function arrive(destination: Destination, key: string, arrival: Arrival) {
    ledger.record(destination, key, arrival);
    traffic.emit('request');
    await sleep(ANSWER_MS);
  }

  for (const destination of [...WEBHOOKS, 'inbox'] as const) {
    receiver.answer(
      async (request, response) => {
        if (request.json<{ type?: string }>().type === 'webhook.ping') return 200;
        const mood = moods[destination];
        const [key, id] = identify(destination, request);
        await arrive(destination, key, { id, body: request.body, answer: ANSWERS[mood] });
        return mood === 'reset' ? void response.socket?.resetAndDestroy() : mood;
      },
      destination === 'inbox' ? inboxPath : `/${destination}`,
    );
  }
  relay.onMail = async ({ raw }) => {
    const body = raw.toString();
    const header = (name: string) => new RegExp(`^${name}: (.*)`, 'im').exec(body)?.[1] ?? '';
    await arrive('relay', header('Subject'), { id: header('Message-ID'), body, answer: 'accepted' });
    return undefined;
  };
  return moods;
}

export type Moods = ReturnType<typeof watchDestinations>;
