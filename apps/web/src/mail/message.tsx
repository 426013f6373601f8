import type { Schemas } from '@postern/sdk/operations.gen';
import { Link } from '@tanstack/react-router';
import { Paperclip } from 'lucide-react';
import { api } from '../api/queries.ts';
import { isAdmin, may, session } from '../api/session.ts';
import { ActionButton, FormAction } from '../parts/actions.tsx';
import { Badge, toneOf } from '../parts/badge.tsx';
import { CopyButton } from '../parts/copy.tsx';
import { useSetFilters } from '../parts/filters.tsx';
import { bytes, splitSender } from '../parts/format.ts';
import { TrailLink } from '../parts/links.tsx';
import { Time } from '../parts/time.tsx';
import { Body } from './body.tsx';
import { Reply } from './reply.tsx';

type Mail = Schemas['Message'];

function Sender({ from }: Pick<Mail, 'from'>) {
  const { name, address } = splitSender(from);
  return (
    <span>
      <strong>
        <bdi>{name}</bdi>
      </strong>{' '}
      <span className="muted">{address}</span>
    </span>
  );
}

export function Verdicts({ message }: { message: Mail }) {
  return (
    <div className="inline verdicts">
      <Badge tone={message.authenticated ? 'good' : 'warn'}>
        {message.authenticated ? 'Sender verified' : 'Sender not verified'}
      </Badge>
      {message.source === 'external' &&
        Object.entries(message.auth).map(([check, verdict]) => (
          <Badge key={check} tone={toneOf(verdict)}>
            {check.toUpperCase()} {verdict}
          </Badge>
        ))}
      {message.automated && <Badge>Automated</Badge>}
      {message.hiddenText && <Badge tone="warn">Has hidden text</Badge>}
    </div>
  );
}

function Secrets({ otp }: Pick<Mail, 'otp'>) {
  const found = [
    ...otp.codes.map((text) => ({ what: 'code', text })),
    ...otp.links.map((text) => ({ what: 'link', text })),
  ];
  if (found.length === 0) return null;
  return (
    <div className="secrets">
      {found.map(({ what, text }) => (
        <div key={text} className={`secret ${what}`}>
          <span className="muted">{what}</span>
          <code className="clip" title={text}>
            {text}
          </code>
          <CopyButton text={text} what={what} />
        </div>
      ))}
    </div>
  );
}

function Actions({ address, message }: { address: string; message: Mail }) {
  const { id, seen } = message;
  const setFilters = useSetFilters();
  const owns = isAdmin || address === session.address;
  return (
    <div className="inline">
      {owns && may('messages:send') && <Reply address={address} message={message} />}
      {owns && may('identity') && (
        <>
          <ActionButton
            label={seen ? 'Mark unhandled' : 'Mark handled'}
            run={() => api.markSeen({ id, address, seen: !seen }).then(() => undefined)}
          />
          <FormAction
            label="Delete"
            title="Delete this mail?"
            look="danger"
            done="Deleted."
            run={() => api.deleteMessage({ id, address }).then(() => setFilters({ mail: undefined, box: undefined }))}
          >
            <p>Its agent can no longer read it. This cannot be undone.</p>
          </FormAction>
          <span className="spacer" />
          {message.taskId && (
            <Link to="/tasks/$id" params={{ id: message.taskId }}>
              Task
            </Link>
          )}
          <TrailLink id={id}>Trail</TrailLink>
        </>
      )}
    </div>
  );
}

export function Message({ address, message }: { address: string; message: Mail }) {
  const { id, attachments } = message;
  return (
    <article className="card stack close">
      <header>
        <div className="inline spread">
          <Sender from={message.from} />
          <span className="muted">
            <Time at={message.receivedAt} exact />
          </span>
        </div>
        <div className="muted">
          to {message.to || address}
          {message.cc && `, cc ${message.cc}`}
        </div>
      </header>
      <Verdicts message={message} />
      {message.parseError && <p className="notice warn">This mail could not be read in full: {message.parseError}</p>}
      <Secrets otp={message.otp} />
      <Body address={address} message={message} />
      {attachments.length > 0 && (
        <div className="inline">
          {attachments.map((file) => (
            <a
              key={file.id}
              className="file"
              href={api.urlOf('getAttachment', { id, address, attachmentId: file.id })}
              download
            >
              <Paperclip />
              {file.filename ?? 'Attachment'} <span className="muted">{bytes(file.size)}</span>
            </a>
          ))}
        </div>
      )}
      <Actions address={address} message={message} />
    </article>
  );
}
