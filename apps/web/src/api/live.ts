import { useEffect, useState } from 'react';
import { api, leaveIfSignedOut, queryClient } from './queries.ts';

const REFRESH_GAP_MS = 1000;

/** Refreshes at once, and then at most once a second however fast events come. */
function throttledRefresh(): () => void {
  let resting = false;
  let wanted = false;
  return async function refresh() {
    wanted = resting;
    if (resting) return;
    resting = true;
    await queryClient.invalidateQueries();
    setTimeout(() => {
      resting = false;
      if (wanted) void refresh();
    }, REFRESH_GAP_MS);
  };
}

async function follow(signal: AbortSignal, report: (connected: boolean) => void): Promise<void> {
  const refresh = throttledRefresh();
  function onConnection(connected: boolean) {
    if (!signal.aborted) report(connected);
    // Something may have happened between a page's first read and the start of the stream.
    if (connected) refresh();
  }
  for await (const _event of api.streamEvents({}, { signal, onConnection })) refresh();
}

/** Keeps the screen current, and says whether the stream is connected; undefined until it first is. */
export function useLiveUpdates(): boolean | undefined {
  const [connected, setConnected] = useState<boolean>();
  useEffect(() => {
    let stream: AbortController | undefined;
    // A browser has six connections for each HTTP/1.1 server, so hidden tabs give theirs back.
    function followWhileVisible() {
      stream?.abort();
      if (document.hidden) return;
      stream = new AbortController();
      follow(stream.signal, setConnected).catch(leaveIfSignedOut);
    }
    followWhileVisible();
    document.addEventListener('visibilitychange', followWhileVisible);
    return () => {
      stream?.abort();
      document.removeEventListener('visibilitychange', followWhileVisible);
    };
  }, []);
  return connected;
}
