import { createHmac, hash, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { StreamedEvent } from '@postern/sdk/events';
import type { Input } from '@postern/sdk/operations.gen';
import { backoffMs, pause } from '@postern/sdk/transport';
import { UsageError } from './failure.ts';
import type { Session } from './spec.ts';
import { oneLine, print, remark } from './terminal.ts';

export type ListenInput = Input<'streamEvents'> & { forwardTo: string; fresh?: true };

interface State {
  secret: string;
  cursor?: string;
}

const ANSWER_TIMEOUT_MS = 30_000;

/** What outlives a run: the secret, so the receiver's settings stay valid, and the place in the log. */
function openState(key: unknown[]) {
  const home = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  const path = join(home, 'postern', `listen-${hash('sha256', JSON.stringify(key)).slice(0, 16)}.json`);
  const state: State = existsSync(path)
    ? JSON.parse(readFileSync(path, 'utf8'))
    : { secret: `whs_${randomBytes(32).toString('hex')}` };
  function save(cursor: string | undefined): void {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.${process.pid}`, JSON.stringify({ ...state, cursor }), { mode: 0o600, flush: true });
    renameSync(`${path}.${process.pid}`, path);
  }
  // A folder that cannot be written must show now, not as a position that is silently lost.
  save(state.cursor);
  return { ...state, save };
}

/** The receiver's status, or why there was none. */
async function post(url: URL, secret: string, event: Omit<StreamedEvent, 'cursor'>, deliveryId: string) {
  const body = JSON.stringify(event);
  const time = Math.floor(Date.now() / 1000);
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': 'Postern/listen',
    'X-OAE-Event': event.type,
    'X-OAE-Delivery': deliveryId,
    'X-OAE-Signature': `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}`,
  };
  try {
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
    await response.body?.cancel();
    return response.status;
  } catch (error) {
    const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
    return cause?.code ?? cause?.message ?? message;
  }
}

/** As with a real webhook, any other answer is final. */
const isRetried = (answer: number | string) =>
  typeof answer === 'string' || answer >= 500 || [408, 429].includes(answer);

/** Posts each event, in order, and moves on only once the receiver has answered it. */
export async function listen({ forwardTo, fresh, ...feed }: ListenInput, session: Session): Promise<undefined> {
  const target = URL.parse(forwardTo.includes('://') ? forwardTo : `http://${forwardTo}`);
  if (!target || !/^https?:$/.test(target.protocol) || target.username || target.password) {
    throw new UsageError('--forward-to must be a URL such as http://localhost:3000/hook');
  }
  const self = await session.self();
  const state = openState([session.url, feed.address?.toLowerCase() ?? self, target.href]);
  const givenSecret = process.env.POSTERN_WEBHOOK_SECRET?.trim();
  const secret = givenSecret || state.secret;
  const since = feed.since ?? (fresh ? undefined : state.cursor);
  remark(`Forwarding to ${target.href}, signed with ${givenSecret ? 'POSTERN_WEBHOOK_SECRET' : secret}`);
  if (since && !feed.since) remark('Going on from where the last run stopped; --fresh starts from now.');

  const events = session.client.streamEvents(
    { ...feed, since },
    {
      onPosition: state.save,
      onConnection: (connected) => remark(connected ? 'Ready.' : 'Connection lost; trying again.'),
    },
  );
  for await (const { cursor, ...event } of events) {
    const deliveryId = `dlv_${randomUUID()}`;
    let answer = await post(target, secret, event, deliveryId);
    for (let tries = 0; isRetried(answer); tries++) {
      if (tries === 0) remark(`${event.id} was not taken (${answer}); trying until it is.`);
      await pause(backoffMs(tries));
      answer = await post(target, secret, event, deliveryId);
    }
    state.save(cursor);
    const line = `${event.createdAt}  ${answer}  ${event.type}  ${event.id}  ${oneLine(event.data.address)}`;
    print(session.json ? JSON.stringify({ status: answer, event }) : line);
    if (Number(answer) >= 300) remark(`The receiver refused it. To send it again: --since ${event.createdAt}`);
  }
}
