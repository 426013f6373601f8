import { z } from 'zod';
import type { StoredEvent } from './tables.ts';

export const envelopeSchema = z
  .object({
    id: z.string(),
    type: z.string(),
    payloadVersion: z.literal('v1'),
    createdAt: z.string().meta({ format: 'date-time' }),
    domain: z.string(),
    data: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'Event' });

type Heading = Pick<StoredEvent, 'id' | 'createdAt'> & { type: string };

export const envelopeHead = (domain: string, { id, type, createdAt }: Heading) =>
  ({ id, type, payloadVersion: 'v1', createdAt: createdAt.toISOString(), domain }) as const;

export const envelope = (domain: string, event: Heading & Pick<StoredEvent, 'data'>): z.input<typeof envelopeSchema> =>
  Object.assign(envelopeHead(domain, event), { data: event.data });
