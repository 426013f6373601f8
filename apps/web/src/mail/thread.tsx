import type { Schemas } from '@postern/sdk/operations.gen';
import { useState } from 'react';
import { useApi } from '../api/queries.ts';
import { senderName, subjectOf } from '../parts/format.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Time } from '../parts/time.tsx';
import { Message } from './message.tsx';

type ThreadMessage = Schemas['ThreadMessage'];

function Folded({ address, message, open: first }: { address: string; message: ThreadMessage; open: boolean }) {
  const [opened, setOpened] = useState(false);
  if (first || opened) return <Message address={address} message={message} />;
  return (
    <button type="button" className="card folded" onClick={() => setOpened(true)}>
      <strong className="clip">{senderName(message.from)}</strong>
      <span className="muted clip">{message.snippet}</span>
      <Time at={message.receivedAt} />
    </button>
  );
}

/** The conversation around a message, from `cursor` on. */
export function Thread({ address, messageId, cursor }: { address: string; messageId: string; cursor?: string }) {
  const query = useApi('getThread', { id: messageId, address, cursor, limit: 50 });
  const [more, setMore] = useState(false);
  return (
    <Loaded query={query}>
      {(thread) => (
        <>
          {!cursor && <h2 className="thread-subject">{subjectOf(thread)}</h2>}
          {thread.messages.map((message) => (
            <Folded key={message.id} address={address} message={message} open={message.id === messageId} />
          ))}
          {thread.nextCursor &&
            (more || Number(thread.messages.at(-1)?.id) < Number(messageId) ? (
              <Thread address={address} messageId={messageId} cursor={thread.nextCursor} />
            ) : (
              <button type="button" onClick={() => setMore(true)}>
                Show later messages
              </button>
            ))}
        </>
      )}
    </Loaded>
  );
}
