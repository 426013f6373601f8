import { PING } from '../send-to.ts';
import type { Endpoint } from '../tables.ts';
import type { Parcel } from './format.ts';
import type { Fields } from './shed.ts';

function agentOf(party: unknown): string | undefined {
  if (Array.isArray(party)) return agentOf(party[0]);
  if (typeof party === 'object' && party !== null && 'address' in party) return agentOf(party.address);
  return typeof party === 'string' ? party : undefined;
}

/** The id that ends `idempotency_key`. A timestamp would not do: receivers would drop one of two events of a moment. */
function idsOf({ type, eventId }: Parcel, fields: Fields): Fields {
  if (type === 'mail.received' || type === 'mail.sent') return { message_id: fields.messageId };
  if (type === 'task.created' || type.startsWith('approval.')) return { task_id: fields.taskId };
  return type === PING ? {} : { message_id: eventId };
}

/** One of Postern's own events in the relay's terms, with all of its fields under `data`. */
function translate(parcel: Parcel, fields: Fields, owner: string): Fields {
  const address = agentOf(fields.address) ?? owner;
  return {
    from_agent: agentOf(fields.from) ?? address,
    to_agent: parcel.type === 'mail.received' ? address : (agentOf(fields.to) ?? address),
    ...idsOf(parcel, fields),
    content: fields.textPreview,
    data: fields,
  };
}

/** The relay format's flat body. */
export function relayBody(parcel: Parcel, endpoint: Endpoint, fields: Fields): Fields {
  const { object: _object, address: _address, ...own } = fields;
  const flat = 'from_agent' in fields ? own : translate(parcel, fields, endpoint.address);
  const timestamp = parcel.createdAt.toISOString();
  const resource = flat.message_id ?? flat.task_id ?? timestamp;
  return {
    event: parcel.type,
    timestamp,
    delivery_id: parcel.id,
    idempotency_key: `${parcel.type}:${flat.from_agent}:${flat.to_agent}:${resource}`,
    ...flat,
    event_id: parcel.eventId,
  };
}
