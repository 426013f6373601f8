import { createHmac } from 'node:crypto';
import { envelopeHead } from '../../events/envelope.ts';
import type { Settings } from '../../platform/settings.ts';
import { VERSION } from '../../platform/version.ts';
import { publicDeliveryId } from '../delivery-id.ts';
import type { Endpoint } from '../tables.ts';
import type { Format, Parcel } from './format.ts';
import { relayBody } from './relay-body.ts';
import { shedToFit } from './shed.ts';

const COMMON_HEADERS = ['Content-Type', 'application/json', 'User-Agent', `Postern/${VERSION}`];

const hmac = (key: string | Buffer, preamble: string, body: Buffer) =>
  createHmac('sha256', key).update(preamble).update(body);

const unixSeconds = (now: number) => String(Math.floor(now / 1000));

function envelopeBody(parcel: Parcel, settings: Settings, extra?: object): Buffer | undefined {
  const { eventId: id, type, createdAt } = parcel;
  const head = Object.assign(envelopeHead(settings.DOMAIN, { id, type, createdAt }), extra);
  if (parcel.preview === null) {
    const body = Buffer.from(`${JSON.stringify(head).slice(0, -1)},"data":${parcel.data}}`);
    if (body.length <= settings.WEBHOOK_PAYLOAD_MAX_BYTES) return body;
  }
  return shedToFit(parcel, settings, (data) => Object.assign(head, { data }));
}

const v1: Format = {
  body: (parcel, _endpoint, settings) => envelopeBody(parcel, settings),
  headers(parcel, _endpoint, { body, secrets, now }) {
    const time = unixSeconds(now);
    const signatures = secrets.map((secret) => `v1=${hmac(secret, `${time}.`, body).digest('hex')}`);
    return COMMON_HEADERS.concat(
      ['X-OAE-Event', parcel.type],
      ['X-OAE-Delivery', publicDeliveryId(parcel.id)],
      ['X-OAE-Signature', `t=${time},${signatures.join(',')}`],
    );
  },
};

/** Standard Webhooks, which recommends a `timestamp` beside `type` and `data`. */
const standard: Format = {
  body: (parcel, _endpoint, settings) => envelopeBody(parcel, settings, { timestamp: parcel.createdAt }),
  headers({ eventId }, _endpoint, { body, secrets, now }) {
    const time = unixSeconds(now);
    const keys = secrets.map((secret) => Buffer.from(secret.slice('whsec_'.length), 'base64'));
    const signatures = keys.map((key) => `v1,${hmac(key, `${eventId}.${time}.`, body).digest('base64')}`);
    return COMMON_HEADERS.concat(
      ['webhook-id', eventId],
      ['webhook-timestamp', time],
      ['webhook-signature', signatures.join(' ')],
    );
  },
};

const relay: Format = {
  body: (parcel, endpoint, settings) => shedToFit(parcel, settings, (fields) => relayBody(parcel, endpoint, fields)),
  headers: (parcel, endpoint, { body, secrets: [secret = ''], now }) =>
    [
      ['Content-Type', 'application/json'],
      // Receivers written for the relay may look for its name.
      ['User-Agent', `bot-relay-mcp/2.1 Postern/${VERSION}`],
      ['X-Relay-Event', parcel.type],
      ['X-Relay-Webhook-Id', endpoint.publicId],
      ['X-Relay-Delivery-Id', parcel.id],
      ['X-Relay-Signature', `sha256=${hmac(secret, '', body).digest('hex')}`],
      ['Date', new Date(now).toUTCString()],
      parcel.sentBefore ? ['X-Relay-Retry', '1'] : [],
    ].flat(),
};

/** An agent's inbox. Its body lists a transfer's files, none of which may be shed. */
const inbox: Format = {
  body: ({ data }) => Buffer.from(data),
  headers(parcel, _endpoint, { body, secrets: [secret = ''], now }) {
    const time = unixSeconds(now);
    const id = publicDeliveryId(parcel.id);
    return COMMON_HEADERS.concat(
      ['X-Postern-Timestamp', time],
      ['X-Postern-Delivery-Id', id],
      ['X-Postern-Signature', `sha256=${hmac(secret, `${time}.${id}.`, body).digest('hex')}`],
    );
  },
};

export const FORMATS: Record<Endpoint['format'], Format> = { v1, standard, relay, inbox };
