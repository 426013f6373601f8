import type { Schemas } from '@postern/sdk/operations.gen';
import { encode } from 'uqr';
import { api, useApi } from '../api/queries.ts';
import { ActionButton, FormAction } from '../parts/actions.tsx';
import { Copyable } from '../parts/copy.tsx';
import { Empty } from '../parts/empty.tsx';
import { Field } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Facts, Section } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';

/** The link that makes ntfy's Android app subscribe to a topic. */
function subscribeLink(serverUrl: string, topic: string): string {
  const { host, protocol } = new URL(serverUrl);
  return `ntfy://${host}/${topic}${protocol === 'http:' ? '?secure=false' : ''}`;
}

function TopicCode({ label, serverUrl, topic }: { label: string; serverUrl: string; topic: string }) {
  const link = subscribeLink(serverUrl, topic);
  const { data, size } = encode(link, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <figure className="qr">
      <a href={link}>
        <svg role="img" aria-label={`QR code for ${label}`} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
          <path d={squares} />
        </svg>
      </a>
      <figcaption>
        <strong>{label}</strong>
        <Copyable text={topic} what="topic" />
      </figcaption>
    </figure>
  );
}

function Pairing({ device: { serverUrl, username, password, topics } }: { device: Schemas['NewDevice'] }) {
  return (
    <>
      <p>
        On Android, scan each code to subscribe in the ntfy app. On an iPhone, add the two topics by hand. Then sign in
        with this account.
      </p>
      <div className="pair">
        <TopicCode label="Alerts" serverUrl={serverUrl} topic={topics.userAlerts} />
        <TopicCode label="Low priority" serverUrl={serverUrl} topic={topics.userLow} />
      </div>
      <Facts
        facts={{
          Server: <Copyable text={serverUrl} what="server" />,
          User: <Copyable text={username} what="user" />,
          Password: <Copyable text={password} what="password" />,
        }}
      />
      <p className="notice warn">The password is shown only this once.</p>
    </>
  );
}

export function Phones() {
  const query = useApi('listDevices', {});
  const publicUrl = query.data?.ntfyEnabled && query.data.serverUrl;
  const actions = publicUrl && (
    <>
      <ActionButton label="Send a test" run={() => api.verifyNotifications().then(() => 'ntfy took the test alert.')} />
      <FormAction
        label="Pair a phone"
        title="Pair a phone"
        confirm="Pair"
        look="primary"
        run={(form) => api.createDevice({ publicUrl, displayName: form.optional('name') })}
        done={(device) => <Pairing device={device} />}
      >
        <Field label="Name" hint="The phone gets an ntfy account that reads your alerts and nothing else.">
          <input name="name" placeholder="My phone" />
        </Field>
      </FormAction>
    </>
  );
  return (
    <Section title="Phones" actions={actions}>
      <Loaded query={query}>
        {({ devices }) => (
          <Table
            rows={devices}
            keyOf={(device) => device.id}
            columns={{
              name: (device) => device.displayName ?? 'Unnamed',
              account: (device) => <code>{device.username}</code>,
              paired: (device) => <Time at={device.createdAt} />,
            }}
            actions={({ id }) => (
              <FormAction
                label="Unpair"
                title="Unpair this phone?"
                look="danger"
                done="Unpaired."
                run={() => api.deleteDevice({ id })}
              >
                <p>It gets no more alerts.</p>
              </FormAction>
            )}
            empty={
              publicUrl ? (
                <Empty title="No phone is paired" />
              ) : (
                <Empty
                  title="Pushing to phones is off"
                  command={
                    'NTFY_ENABLED=true\nNTFY_INTERNAL_URL=http://127.0.0.1:2586\nNTFY_ADMIN_PASSWORD=…\nNOTIFY_PUBLIC_URL=https://ntfy.example.com'
                  }
                >
                  Run an ntfy server, and start Postern with these settings.
                </Empty>
              )
            }
          />
        )}
      </Loaded>
    </Section>
  );
}
