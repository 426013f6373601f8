import { createParser } from 'eventsource-parser';
import { PosternError } from './errors.ts';
import { type Input, ROUTES, type Schemas } from './operations.gen.ts';
import { backoffMs, isTransient, pause, type RequestOptions, type Transport } from './transport.ts';

/** An event, and the cursor that resumes just after it. */
export type StreamedEvent = Schemas['Event'] & { cursor: string };

export interface StreamOptions extends RequestOptions {
  /** Told when the stream is connected, and when it is not. */
  onConnection?(connected: boolean): void;
  /** Told the cursor to resume from whenever every event before it has been handled, on a quiet stream too. */
  onPosition?(cursor: string): void;
}

/** The server writes at least every 15 seconds. */
const SILENCE_MS = 45_000;

export async function* streamEvents(
  transport: Transport,
  input: Input<'streamEvents'>,
  options: StreamOptions,
): AsyncGenerator<StreamedEvent, void> {
  const { signal, onConnection, onPosition } = options;
  let since = input.since;
  for (let failures = 0; !signal?.aborted; failures++) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal?.addEventListener('abort', hangUp);
    let connected = false;
    try {
      const request = { ...options, signal: connection.signal };
      const body = await transport.send(ROUTES.streamEvents, { ...input, since }, request, (response) => response.body);
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const arrived: StreamedEvent[] = [];
      const parser = createParser({ onEvent: ({ id, data }) => arrived.push({ ...JSON.parse(data), cursor: id }) });
      let unparsed = '';
      while (reader) {
        const silence = setTimeout(hangUp, SILENCE_MS);
        const { value, done } = await reader.read().finally(() => clearTimeout(silence));
        if (done) break;
        // The parser passes over frames that hold only an id, and those say where a quiet stream stands.
        unparsed += value;
        const end = unparsed.lastIndexOf('\n\n');
        if (end < 0) continue;
        const frames = unparsed.slice(0, end + 2);
        unparsed = unparsed.slice(end + 2);
        parser.feed(frames);
        since = [...frames.matchAll(/(?:^|\n)id: (\S+)/g)].at(-1)?.[1] ?? since;
        if (!connected) onConnection?.(true);
        connected = true;
        failures = 0;
        yield* arrived.splice(0);
        if (since) onPosition?.(since);
      }
    } catch (error) {
      if (error instanceof PosternError && !isTransient(error)) throw error;
    } finally {
      signal?.removeEventListener('abort', hangUp);
      hangUp();
      if (connected) onConnection?.(false);
    }
    await pause(backoffMs(failures), signal).catch(() => {});
  }
}
