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

export const envelope = (
  domain: string,
  event: Pick<StoredEvent, 'id' | 'createdAt' | 'data'> & { type: string },
): z.input<typeof envelopeSchema> => ({
  id: event.id,
  type: event.type,
  payloadVersion: 'v1',
  createdAt: event.createdAt.toISOString(),
  domain,
  data: event.data,
});
