import { count, flag, list, optional, rootSecret, wholeNumber } from './kinds.ts';

const DAY_MS = 86_400_000;

export const webhookSettings = {
  WEBHOOKS_ENABLED: flag(false, 'Turns the webhook routes and deliveries on.'),
  WEBHOOK_SIGNING_SECRET: optional(rootSecret, 'The root of webhook secrets. Defaults to `TASK_SIGNING_SECRET`.'),
  WEBHOOK_SIGNING_SECRET_PREVIOUS: optional(rootSecret, 'The former root; deliveries carry its signature too.'),
  WEBHOOK_ROTATION_OVERLAP_MS: count(DAY_MS, 'How long a rotated secret keeps signing.', 0, 365 * DAY_MS),
  WEBHOOK_TIMESTAMP_TOLERANCE_SEC: count(300, 'The signature age that receivers are advised to accept.', 1),
  WEBHOOK_ALLOW_PRIVATE_TARGETS: flag(false, 'Lets an admin subscribe private and loopback hosts.'),
  RELAY_ALLOW_PRIVATE_WEBHOOKS: flag(false, 'Another name for `WEBHOOK_ALLOW_PRIVATE_TARGETS`.'),
  WEBHOOK_ALLOWED_PORTS: list(wholeNumber(1, 65535), '443', 'Ports that a target may use, comma-separated.'),
  WEBHOOK_MAX_SUBSCRIPTIONS: count(16, 'Most subscriptions on the server; 0 is no limit.'),
  WEBHOOK_MAX_PER_ADDRESS: count(4, 'Most subscriptions of one address; 0 is no limit.'),
  WEBHOOK_MAX_CONCURRENT: count(8, 'Most requests that one worker has in flight.', 1, 10_000),
  WEBHOOK_MAX_ATTEMPTS: count(11, 'Most attempts of a delivery. The ladder has 11 steps.', 1),
  WEBHOOK_DISABLE_THRESHOLD: count(10, 'Failures in a row that trip the breaker; 0 is never.'),
  WEBHOOK_DELIVERY_TIMEOUT_MS: count(10_000, 'Wall-clock limit of one attempt.', 1, 600_000),
  WEBHOOK_RESPONSE_MAX_BYTES: count(4096, "Most bytes of a receiver's response body.", 1),
  WEBHOOK_PAYLOAD_MAX_BYTES: count(16_384, 'Most bytes of a request body; fields are shed to fit.', 1),
  WEBHOOK_APPROVAL_ARGS_MAX_BYTES: count(4096, 'Larger `actionArguments` are left out of a payload.'),
  WEBHOOK_APPROVAL_ARGS_MAX_DEPTH: count(4, 'Deeper `actionArguments` are left out of a payload.'),
  WEBHOOK_RATE_CREATE_PER_MIN: count(10, "A caller's creations and updates a minute, and separately its reads."),
  WEBHOOK_RATE_TEST_PER_MIN: count(3, "A caller's pings a minute, and separately its secret rotations."),
  WEBHOOK_RATE_DELIVER_PER_MIN: count(
    0,
    'Attempts a minute to one subscription; later ones wait. Replays may use half.',
  ),
  WEBHOOK_POOL_RETRY_MS: count(5000, 'How long a ping waits for room in its rate limit.', 0, DAY_MS),
  WEBHOOK_LOG_MAX_ROWS: count(100_000, 'Has no effect: the delivery log is kept for `RETENTION_DAYS`.'),
};
