import { createWebhook } from './create.ts';
import { getDelivery, listEventDeliveries, redeliver } from './delivery.ts';
import { listDeadLetters, listWebhookDeliveries } from './log.ts';
import { testWebhook } from './ping.ts';
import { getWebhook, listWebhooks } from './read.ts';
import { replayWebhook } from './replay.ts';
import { getWebhookSecret, rotateWebhookSecret } from './secret.ts';
import { deleteWebhook, disableWebhook, enableWebhook } from './switch.ts';
import { updateWebhook } from './update.ts';

export const webhookOperations = [
  createWebhook,
  listWebhooks,
  getWebhook,
  updateWebhook,
  deleteWebhook,
  getWebhookSecret,
  rotateWebhookSecret,
  testWebhook,
  disableWebhook,
  enableWebhook,
  listWebhookDeliveries,
  listEventDeliveries,
  getDelivery,
  redeliver,
  listDeadLetters,
  replayWebhook,
];
