import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { bytes, instant, int8, onlyBy } from '../platform/columns.ts';
import type { Outcome } from './outcome.ts';

// No foreign keys: they would lock an endpoint's row for every mail that comes in.

/** Somewhere that deliveries go: a webhook subscription or an agent's inbox. */
export const endpoints = pgTable(
  'endpoints',
  {
    id: int8().primaryKey().generatedAlwaysAsIdentity(),
    publicId: text().notNull().unique(),
    /** 0 stands for every identity, so that one index scan finds an event's subscribers. */
    identityId: int8().notNull(),
    address: text().notNull(),
    format: text().$type<'v1' | 'relay' | 'standard' | 'inbox'>().notNull(),
    url: text().notNull(),
    eventTypes: text().array().notNull(),
    contentScope: text().$type<'metadata' | 'preview'>().notNull().default('metadata'),
    description: text().notNull().default(''),
    privateTargetGranted: boolean().notNull().default(false),
    maxInFlight: smallint().notNull().default(1),
    createdBy: text().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
    /** Counts the changes that callers make. A worker that sees it move reads the endpoint afresh. */
    version: integer().notNull().default(0),

    epoch: integer().notNull().default(0),
    /** Null when the secret is derived from the root. */
    sealedSecret: bytes(),
    rotatedAt: instant(),
    overlapUntil: instant(),

    /** A deleted endpoint stays for as long as its attempts do. */
    state: text().$type<'unverified' | 'enabled' | 'disabled' | 'deleted'>().notNull().default('unverified'),
    disabledReason: text().$type<'manual' | 'threshold' | 'refused'>(),
    consecutiveFailures: integer().notNull().default(0),
    failedProbes: integer().notNull().default(0),
    lastProbeId: uuid(),
    /** Disabled by hand behind a tripped breaker: events are still held, but nothing automatic resumes it. */
    probesStopped: boolean().notNull().default(false),
    /** Nothing is sent before this: the breaker's next probe, or the end of a rate limit's pause. */
    resumeAt: instant(),
    /** 0 answers promptly, 1 slowly, 2 times out. The slower, the fewer of a worker's slots it may hold. */
    pace: smallint().notNull().default(0),

    leaseToken: int8(),
    /** On the database's clock, the only one that all workers share. */
    leaseUntil: instant(),
  },
  (table) => [
    index().on(table.identityId).where(sql`state <> 'deleted'`),
    index('endpoints_out_of_use').on(table.state).where(sql`state in ('disabled', 'deleted')`),
  ],
);

/** What is still to be sent. A row is written once and deleted once, unless an attempt fails. */
export const deliveries = pgTable(
  'deliveries',
  {
    /** Begins with the event's `seq`, so ids sort in event order and an event's deliveries lie together. */
    id: uuid().primaryKey(),
    endpointId: int8().notNull(),
    eventSeq: int8().notNull(),
    /** The Unix epoch for a new event, so that first attempts sort by `id` whatever the clocks say. */
    dueAt: instant().notNull(),
    /** When its 72 hours began. */
    startedAt: instant().notNull(),
    /** Steps of the ladder that are spent. */
    attempts: smallint().notNull().default(0),
    /** Also true after a failed probe, which spends no step. */
    sentBefore: boolean().notNull().default(false),
    replay: boolean().notNull().default(false),
    /** For a ping that found its rate limit full: the bucket to ask again. */
    pingBucket: text(),
  },
  (table) => [index().on(table.endpointId, table.dueAt, table.id).where(onlyBy(table.endpointId))],
);

/** The delivery log: one row for each request, and one for each delivery that ended without one. */
export const attempts = pgTable(
  'attempts',
  {
    id: int8().generatedAlwaysAsIdentity(),
    endpointId: int8().notNull(),
    at: instant().notNull(),
    nextAttemptAt: instant(),
    deliveryId: uuid().notNull(),
    /** Null when no request was made. */
    durationMs: integer(),
    attempt: smallint().notNull(),
    status: smallint(),
    /** The delivery ended here without success, and has not been replayed since. */
    deadLetter: boolean().notNull(),
    eventId: text().notNull(),
    type: text().notNull(),
    outcome: text().$type<Outcome>().notNull(),
    reason: text(),
    response: text(),
  },
  (table) => [
    primaryKey({ columns: [table.endpointId, table.id] }),
    index().on(table.deliveryId),
    index('dead_letters').on(table.id).where(sql`dead_letter`),
    index('dead_letters_of_endpoint').on(table.endpointId, table.id).where(sql`dead_letter`),
  ],
);

/** Replays that are too large for one request, and how far each has come. */
export const replays = pgTable('replays', {
  id: int8().primaryKey().generatedAlwaysAsIdentity(),
  endpointId: int8().notNull(),
  selection: text().$type<'failed' | 'missing' | 'all'>().notNull(),
  since: instant().notNull(),
  until: instant().notNull(),
  afterSeq: int8().notNull(),
  lastSeq: int8().notNull(),
});

export type Endpoint = typeof endpoints.$inferSelect;
export type Delivery = typeof deliveries.$inferSelect;
export type Attempt = typeof attempts.$inferSelect;
export type Replay = typeof replays.$inferSelect;
