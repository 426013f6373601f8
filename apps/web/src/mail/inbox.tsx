import { Link } from '@tanstack/react-router';
import { isAdmin, session } from '../api/session.ts';
import { ChoiceFilter, TextFilter, useFilters } from '../parts/filters.tsx';
import { IdentityFilter } from '../parts/identity-picker.tsx';
import { AllMail, FoundMail, Threads } from './lists.tsx';
import { MailPage } from './mail-page.tsx';
import { Thread } from './thread.tsx';

export function InboxPage() {
  const { address = session.address, q, show, mail, box = address } = useFilters();
  const isOpen = mail && box;
  return (
    <MailPage>
      <div className={isOpen ? 'filters wide-only' : 'filters'}>
        <IdentityFilter placeholder="All mailboxes" />
        <TextFilter name="q" label={address ? 'Search this mailbox' : 'Pick a mailbox to search'} disabled={!address} />
        <ChoiceFilter
          name="show"
          label="Show"
          all="All mail"
          options={['unhandled', 'with_a_code']}
          disabled={!address}
        />
      </div>
      <div className={isOpen ? 'split open' : 'split'}>
        <div className="split-list">
          {!address && isAdmin && <AllMail />}
          {address &&
            (q || show ? <FoundMail key={address} address={address} /> : <Threads key={address} address={address} />)}
        </div>
        {isOpen && (
          <div className="split-detail stack close">
            <Link to="." search={(old) => ({ ...old, mail: undefined, box: undefined })} className="parent">
              ← Inbox
            </Link>
            <Thread key={mail} address={box} messageId={mail} />
          </div>
        )}
      </div>
    </MailPage>
  );
}
