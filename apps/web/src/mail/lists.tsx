import type { Schemas } from '@postern/sdk/operations.gen';
import { Link } from '@tanstack/react-router';
import { KeyRound, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { STEADY, useApi } from '../api/queries.ts';
import { session } from '../api/session.ts';
import { curl, Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, Pager, useFilters } from '../parts/filters.tsx';
import { senderName, subjectOf } from '../parts/format.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Time } from '../parts/time.tsx';

interface MailRow {
  /** The message that a click opens. */
  id: string;
  sender: string;
  subject: string;
  snippet: string;
  at: string;
  unhandled: boolean;
  hasAttachments: boolean;
  hasOtp?: boolean;
  messageCount?: number;
  /** Whose mail it is, in a list of many mailboxes. */
  address?: string;
}

const messageRow = (message: Schemas['MessageSummary']): MailRow => ({
  ...message,
  sender: senderName(message.from),
  at: message.receivedAt,
  unhandled: !message.seen,
});

function Row({ row, selected }: { row: MailRow; selected: boolean }) {
  return (
    <Link
      to="."
      search={(old) => ({ ...old, mail: row.id, box: row.address })}
      className={`row mail-row${selected ? ' selected' : ''}${row.unhandled ? ' unhandled' : ''}`}
    >
      <span className="sender">
        {row.unhandled && <span className="unseen">Unhandled: </span>}
        <span className="clip">{row.sender}</span>
        {(row.messageCount ?? 1) > 1 && <span className="muted">{row.messageCount}</span>}
        {row.address && <span className="muted clip">→ {row.address.split('@')[0]}</span>}
      </span>
      <span className="subject clip">{subjectOf(row)}</span>
      <span className="snippet clip muted">{row.snippet}</span>
      <span className="marks muted">
        {row.hasOtp && <KeyRound role="img" aria-label="Has a code or link" />}
        {row.hasAttachments && <Paperclip role="img" aria-label="Has attachments" />}
        <Time at={row.at} />
      </span>
    </Link>
  );
}

function Rows({ rows, next, empty }: { rows: MailRow[]; next: string | null | undefined; empty: ReactNode }) {
  const { mail } = useFilters();
  return (
    <>
      {rows.length === 0 ? (
        empty
      ) : (
        <div className="card flush rows">
          {rows.map((row) => (
            <Row key={row.id} row={row} selected={row.id === mail} />
          ))}
        </div>
      )}
      <Pager next={next} />
    </>
  );
}

function NoMail({ address }: { address?: string }) {
  const own = address ?? `scout@${session.domain}`;
  const send = curl('/v1/send', { from: own, to: own, subject: 'Hello', text: 'Your code is 482913.' });
  const command = address ? send : `${curl('/v1/identities', { localpart: 'scout' })}\n${send}`;
  return (
    <Empty title="No mail yet" command={command}>
      It shows here as it arrives{session.smtpPort ? `, by SMTP on port ${session.smtpPort} or otherwise` : ''}. To try
      it:
    </Empty>
  );
}

export function AllMail() {
  const query = useApi('listAllMail', { limit: PAGE_SIZE, cursor: useFilters().cursor }, STEADY);
  return (
    <Loaded query={query}>
      {(page) => <Rows rows={page.messages.map(messageRow)} next={page.nextCursor} empty={<NoMail />} />}
    </Loaded>
  );
}

export function Threads({ address }: { address: string }) {
  const query = useApi('listThreads', { address, limit: PAGE_SIZE, cursor: useFilters().cursor }, STEADY);
  const threadRow = (thread: Schemas['Thread']): MailRow => ({
    ...thread,
    id: thread.lastMessageId,
    sender: thread.senders.filter((sender) => sender !== address).join(', ') || 'Me',
    at: thread.updatedAt,
    unhandled: thread.unseenCount > 0,
  });
  return (
    <Loaded query={query}>
      {(page) => (
        <Rows rows={page.threads.map(threadRow)} next={page.nextCursor} empty={<NoMail address={address} />} />
      )}
    </Loaded>
  );
}

export function FoundMail({ address }: { address: string }) {
  const { q, show, cursor } = useFilters();
  const narrowing = { q, unseen: show === 'unhandled' || undefined, hasOtp: show === 'with_a_code' || undefined };
  const query = useApi('listMessages', { address, ...narrowing, limit: PAGE_SIZE, before: cursor }, STEADY);
  return (
    <Loaded query={query}>
      {({ messages }) => (
        <Rows
          rows={messages.map(messageRow)}
          next={messages[PAGE_SIZE - 1]?.cursor}
          empty={<Empty title="No mail matches" />}
        />
      )}
    </Loaded>
  );
}
