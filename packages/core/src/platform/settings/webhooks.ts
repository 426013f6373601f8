import { count, flag, list, optional, rootSecret, wholeNumber } from './kinds.ts';

export const webhookSettings = {
  WEBHOOKS_ENABLED: flag(false, 'Turns the webhook routes and deliveries on.'),
  WEBHOOK_SIGNING_SECRET: optional(rootSecret, 'The root of webhook secrets. Defaults to `TASK_SIGNING_SECRET`.'),
  WEBHOOK_SIGNING_SECRET_PREVIOUS: optional(rootSecret, 'The former root; deliveries carry its signature too.'),
  WEBHOOK_ALLOW_PRIVATE_TARGETS: flag(false, 'Lets an admin subscribe private and loopback hosts.'),
  WEBHOOK_ALLOWED_PORTS: list(wholeNumber(1, 65535), '443', 'Ports that a target may use, comma-separated.'),
  WEBHOOK_MAX_SUBSCRIPTIONS: count(16, 'Most subscriptions on the server.'),
  WEBHOOK_MAX_PER_ADDRESS: count(4, 'Most subscriptions of one address.'),
};
