/** The events of the log, each of which a webhook may subscribe to. */
export const EVENT_TYPES = [
  'mail.received',
  'mail.sent',
  'mail.bounced',
  'task.created',
  'task.updated',
  'approval.requested',
  'approval.decided',
  'transfer.received',
  'transfer.downloaded',
  'webhook.disabled',
] as const;

/** The relay format's own names. They are stored like the others, but only its subscriptions see them. */
export const RELAY_EVENT_TYPES = [
  'message.sent',
  'task.posted',
  'task.accepted',
  'task.completed',
  'task.rejected',
] as const;

export type EventType = (typeof EVENT_TYPES)[number] | (typeof RELAY_EVENT_TYPES)[number];

export const ALL_EVENTS_TOPIC = 'events';

export const eventsTopic = (identityId: number) => `events:${identityId}`;
