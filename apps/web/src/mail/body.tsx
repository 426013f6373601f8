import type { Schemas } from '@postern/sdk/operations.gen';
import { useQuery } from '@tanstack/react-query';
import { type SyntheticEvent, useState } from 'react';
import { api, ONCE } from '../api/queries.ts';
import { bytes } from '../parts/format.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Switch } from '../parts/switch.tsx';

interface MailRef {
  id: string;
  address: string;
}

const SHOWN_SOURCE_BYTES = 200_000;
const TALLEST_FRAME_PX = 20_000;

function fitHeight({ currentTarget: frame }: SyntheticEvent<HTMLIFrameElement>): void {
  const height = frame.contentDocument?.documentElement.scrollHeight;
  if (height) frame.style.height = `${Math.min(height, TALLEST_FRAME_PX)}px`;
}

/** Never add `allow-scripts`: together with `allow-same-origin` it would undo the sandbox. */
function Frame(mail: MailRef) {
  return (
    <iframe
      className="mail-frame"
      title="The mail"
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      src={api.urlOf('getMessagePage', mail)}
      onLoad={fitHeight}
    />
  );
}

function Source(mail: MailRef) {
  const query = useQuery({
    queryKey: ['source', mail],
    ...ONCE,
    async queryFn() {
      const raw = await (await api.download('getRawMessage', mail)).blob();
      return { size: raw.size, text: await raw.slice(0, SHOWN_SOURCE_BYTES).text() };
    },
  });
  return (
    <Loaded query={query}>
      {({ size, text }) => (
        <>
          <pre className="source">{size > SHOWN_SOURCE_BYTES ? `${text}…` : text}</pre>
          <a href={api.urlOf('getRawMessage', mail)} download>
            Download the original ({bytes(size)})
          </a>
        </>
      )}
    </Loaded>
  );
}

export function Body({ address, message: { id, html, text } }: { address: string; message: Schemas['Message'] }) {
  const views = html ? ['HTML', 'Text', 'Source'] : ['Text', 'Source'];
  const [view, setView] = useState(html ? 'HTML' : 'Text');
  return (
    <>
      <div className="inline spread">
        <Switch label="View" options={views} value={view} onChange={setView} />
        {view === 'HTML' && <small className="muted">Remote content is never loaded.</small>}
      </div>
      {view === 'HTML' && <Frame id={id} address={address} />}
      {view === 'Text' && <p className="prose">{text.trim()}</p>}
      {view === 'Source' && <Source id={id} address={address} />}
    </>
  );
}
