import type { ReactNode } from 'react';
import { api } from '../api/queries.ts';
import { isAdmin, may, session } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { useFilters } from '../parts/filters.tsx';
import { Field } from '../parts/form.tsx';
import { IdentityFilter, IdentityInput } from '../parts/identity-picker.tsx';
import { Page, type Tab } from '../parts/page.tsx';
import { announceSend } from './reply.tsx';

const TABS = (
  [
    may('read:messages') && { label: 'Inbox', to: '/inbox' },
    may('identity') && { label: 'Sent', to: '/sent' },
    isAdmin && { label: 'Quarantine', to: '/quarantine' },
    isAdmin && { label: 'Suppressed', to: '/suppressions' },
  ] satisfies (Tab | false)[]
).filter((tab) => tab !== false);

function Compose() {
  const { address } = useFilters();
  return (
    <FormAction
      label="Write"
      title="Write a mail"
      confirm="Send"
      done=""
      run={(form) =>
        api
          .sendMail({
            from: session.address ?? form.text('from'),
            to: form
              .text('to')
              .split(/[\s,;]+/)
              .filter(Boolean),
            subject: form.text('subject'),
            text: form.text('text'),
          })
          .then(announceSend)
      }
    >
      {isAdmin && (
        <Field label="From">
          <IdentityInput name="from" initial={address} required />
        </Field>
      )}
      <Field label="To">
        <input name="to" inputMode="email" required />
      </Field>
      <Field label="Subject">
        <input name="subject" required />
      </Field>
      <Field label="Message">
        <textarea name="text" rows={8} required />
      </Field>
    </FormAction>
  );
}

export function MailPage({ byIdentity, children }: { byIdentity?: boolean; children: ReactNode }) {
  return (
    <Page title="Mail" tabs={TABS} actions={may('messages:send') && <Compose />}>
      {byIdentity && (
        <div className="filters">
          <IdentityFilter />
        </div>
      )}
      {children}
    </Page>
  );
}
