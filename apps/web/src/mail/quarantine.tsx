import type { Schemas } from '@postern/sdk/operations.gen';
import { api, ONCE, STEADY, useApi } from '../api/queries.ts';
import { FormAction } from '../parts/actions.tsx';
import { Badge } from '../parts/badge.tsx';
import { Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { Field } from '../parts/form.tsx';
import { subjectOf } from '../parts/format.ts';
import { IdentityInput } from '../parts/identity-picker.tsx';
import { IdentityLink } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Facts } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { MailPage } from './mail-page.tsx';
import { Verdicts } from './message.tsx';

type Held = Schemas['QuarantinedSummary'];

const REASONS: Record<Held['reason'], string> = {
  blocked: 'Sender is blocked',
  not_allowed: 'Sender is not allowed',
  unauthenticated: 'Sender is not verified',
  no_recipient: 'No such identity',
  policy_changed: 'Allowed by now',
};

function Preview({ id }: { id: string }) {
  return (
    <Loaded query={useApi('getQuarantined', { id }, ONCE)}>
      {(message) => (
        <>
          <Facts
            facts={{
              From: message.from,
              To: message.to,
              Attachments: message.attachments.map((file) => file.filename).join(', '),
            }}
          />
          <Verdicts message={message} />
          <p className="prose quoted">{message.text.trim()}</p>
        </>
      )}
    </Loaded>
  );
}

function Review({ mail }: { mail: Held }) {
  return (
    <FormAction
      label="Review"
      title={subjectOf(mail)}
      confirm="Release"
      done="Released into the inbox."
      run={(form) => api.releaseMessage({ id: mail.id, address: form.optional('address') })}
    >
      <Preview id={mail.id} />
      {!mail.address && (
        <Field label="Release to">
          <IdentityInput name="address" required />
        </Field>
      )}
    </FormAction>
  );
}

export function QuarantinePage() {
  const { address, cursor } = useFilters();
  const query = useApi('listQuarantine', { address, cursor, limit: PAGE_SIZE }, STEADY);
  return (
    <MailPage byIdentity>
      <Paged query={query}>
        {({ messages }) => (
          <Table
            rows={messages}
            keyOf={(mail) => mail.id}
            columns={{
              mail: (mail) => (
                <>
                  {subjectOf(mail)}
                  <Aside>{mail.from}</Aside>
                </>
              ),
              for: (mail) => (mail.address ? <IdentityLink address={mail.address} /> : mail.to),
              why: (mail) => <Badge tone="warn">{REASONS[mail.reason]}</Badge>,
              received: (mail) => <Time at={mail.receivedAt} />,
            }}
            actions={(mail) => <Review mail={mail} />}
            empty={
              <Empty title="Nothing is in quarantine">
                Mail waits here when an identity's policy keeps it out, or when it reaches nobody.
              </Empty>
            }
          />
        )}
      </Paged>
    </MailPage>
  );
}
