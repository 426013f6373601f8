import type { Endpoint } from '../tables.ts';
import type { Parcel } from './format.ts';
import type { Fields } from './shed.ts';

function agentOf(party: unknown): string | undefined {
  if (Array.isArray(party)) return agentOf(party[0]);
  if (typeof party === 'object' && party !== null && 'address' in party) return agentOf(party.address);
  return typeof party === 'string' ? party : undefined;
}

/** One of Postern's own events in the relay's terms, with all of its fields under `data`. */
function translate(type: string, fields: Fields, owner: string): Fields {
  const address = agentOf(fields.address) ?? owner;
  return {
    from_agent: agentOf(fields.from) ?? address,
    to_agent: type === 'mail.received' ? address : (agentOf(fields.to) ?? address),
    // An id goes into `idempotency_key`, so it is lifted only where a resource has one such event.
    message_id: type === 'mail.received' || type === 'mail.sent' ? fields.messageId : undefined,
    task_id: type === 'task.created' || type.startsWith('approval.') ? fields.taskId : undefined,
    content: fields.textPreview,
    data: fields,
  };
}

/** The relay format's flat body. */
export function relayBody(parcel: Parcel, endpoint: Endpoint, fields: Fields): Fields {
  const { object: _object, address: _address, ...own } = fields;
  const flat = 'from_agent' in fields ? own : translate(parcel.type, fields, endpoint.address);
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
