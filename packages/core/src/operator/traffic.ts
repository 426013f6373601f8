import { z } from 'zod';
import { operation } from '../operations/operation.ts';
import { timeSchema } from '../operations/schemas.ts';
import { emptyBuckets, quantileMs } from './latency.ts';
import { RANGES } from './roll-up.ts';
import type { Tally } from './tables.ts';

const countsSchema = z.object({
  received: z.int().describe('Mails that reached an inbox.'),
  sent: z.int(),
  delivered: z.int().describe('Requests that a receiver accepted.'),
  failed: z.int().describe('Requests that failed, whether or not a retry followed.'),
  p50Ms: z.int().nullable().describe("Receivers' median response time, estimated from buckets."),
  p95Ms: z.int().nullable(),
});

function summarize(tallies: Tally[]): z.input<typeof countsSchema> {
  const counts = { received: 0, sent: 0, delivered: 0, failed: 0 };
  const buckets = emptyBuckets();
  for (const { kind, name, count } of tallies) {
    if (kind === 'attempt') counts[name === 'success' ? 'delivered' : 'failed'] += count;
    else if (kind === 'duration') buckets[Number(name)] = (buckets[Number(name)] ?? 0) + count;
    else if (name === 'mail.received') counts.received += count;
    else if (name === 'mail.sent') counts.sent += count;
  }
  return { ...counts, p50Ms: quantileMs(buckets, 0.5), p95Ms: quantileMs(buckets, 0.95) };
}

export const getTraffic = operation({
  id: 'getTraffic',
  method: 'GET',
  path: '/v1/operator/traffic',
  summary: 'Count mail and deliveries over time',
  description: 'Oldest period first. The worker brings the counts up to date every 10 seconds.',
  access: 'admin',
  input: z.strictObject({ range: z.enum(['1h', '24h', '7d', '30d']).default('24h') }),
  output: z.object({
    stepSec: z.int(),
    total: countsSchema,
    points: z.array(countsSchema.extend({ at: timeSchema }).meta({ id: 'TrafficPoint' })),
  }),
  async handler({ sql, clock }, { range }) {
    const { spanSec, points } = RANGES[range];
    const stepMs = spanSec * 1000;
    const first = (Math.floor(clock.now().getTime() / stepMs) - points + 1) * stepMs;
    const tallies = await sql<Tally[]>`
      select * from tallies where span_sec = ${spanSec} and starts_at >= ${new Date(first)}`;
    return {
      stepSec: spanSec,
      total: summarize(tallies),
      points: Array.from({ length: points }, (_, index) => new Date(first + index * stepMs)).map((at) => ({
        at: at.toISOString(),
        ...summarize(tallies.filter((tally) => tally.startsAt.getTime() === at.getTime())),
      })),
    };
  },
});
