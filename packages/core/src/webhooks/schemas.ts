import { z } from 'zod';
import { OUTCOMES } from '../delivery/outcome.ts';
import type { Endpoint } from '../delivery/tables.ts';
import { EVENT_TYPES, RELAY_EVENT_TYPES } from '../events/types.ts';
import { timeSchema } from '../operations/schemas.ts';
import { invalidRequest } from '../platform/errors.ts';

export const idInput = z.strictObject({ id: z.string().min(1).max(200).describe("The subscription's id.") });

export const schemeSchema = z.enum(['v1', 'relay', 'standard']);
const scopeSchema = z.enum(['metadata', 'preview']);

/** What both creation and update take. */
export const settingsShape = {
  url: z.string().max(2048).describe('An https URL without credentials, query or fragment.'),
  events: z
    .array(z.enum([...EVENT_TYPES, ...RELAY_EVENT_TYPES]))
    .min(1)
    .refine((names) => new Set(names).size === names.length, 'must not name an event twice')
    .describe('`message.sent` and `task.posted`, `.accepted`, `.completed` and `.rejected` need the `relay` scheme.'),
  contentScope: scopeSchema.optional().describe('`preview` adds text, codes and links, and needs an admin key.'),
  description: z.string().max(1000).optional(),
  maxInFlight: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe('Requests at once. Above 1 needs an admin key, and gives up order.'),
};

export const chosenSecretSchema = z
  .string()
  .min(1)
  .max(256)
  .optional()
  .describe('Your own secret; `relay` scheme only.');

/** Refuses what only the `relay` scheme has. */
export function checkRelayOnly(format: Endpoint['format'], input: { events?: string[]; secret?: string }): void {
  if (format === 'relay') return;
  const name = RELAY_EVENT_TYPES.find((type) => input.events?.includes(type));
  if (name) throw invalidRequest('events', `${name} needs signatureScheme "relay"`);
  if (input.secret !== undefined) throw invalidRequest('secret', 'needs signatureScheme "relay"');
}

const attemptSummarySchema = z.object({
  deliveryId: z.string(),
  ts: timeSchema,
  attempt: z.int(),
  outcome: z.enum(OUTCOMES),
  status: z.int().nullable(),
  durationMs: z.int().nullable().describe('Null when no request was made.'),
  reason: z.string().nullable(),
});

export const attemptSchema = attemptSummarySchema
  .extend({
    webhookId: z.string(),
    eventId: z.string(),
    type: z.string(),
    nextAttemptAt: timeSchema.nullable(),
    response: z
      .string()
      .nullable()
      .describe("The first 512 bytes of the receiver's answer, or a network error's code."),
  })
  .meta({ id: 'DeliveryAttempt' });

export const webhookSchema = z
  .object({
    id: z.string(),
    url: z.string(),
    address: z.string().describe('`*` for every identity.'),
    events: z.array(z.string()),
    contentScope: scopeSchema,
    description: z.string(),
    state: z.enum(['unverified', 'enabled', 'disabled']),
    disabledReason: z.enum(['manual', 'threshold', 'refused']).nullable(),
    probesStopped: z
      .boolean()
      .describe('It was disabled by hand after its breaker tripped, and will not resume by itself.'),
    secretPrefix: z.string(),
    signatureScheme: schemeSchema,
    timestampToleranceSec: z.int(),
    maxInFlight: z.int(),
    createdAt: timeSchema,
    updatedAt: timeSchema,
    rotatedAt: timeSchema.nullable(),
    consecutiveFailures: z.int(),
    privateTargetGranted: z.boolean(),
    pendingCount: z.int().describe('Deliveries that are queued, held or waiting for a retry.'),
    lastDelivery: attemptSummarySchema.nullable(),
  })
  .meta({ id: 'Webhook' });

export const shownOnceSchema = z.string().nullable().describe('Null when an `Idempotency-Key` is replayed.');

export const URL_ERRORS = ['invalid_webhook_url', 'webhook_target_forbidden'];
export const NOT_FOUND = ['not_found', 'webhooks_disabled'];
export const OWNER_ERRORS = ['forbidden: token is scoped to another address'];
export const KEYHOLDER_ERRORS = [...OWNER_ERRORS, 'content_scope_requires_admin', 'forbidden: admin key required'];
