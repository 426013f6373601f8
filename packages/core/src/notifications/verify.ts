import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { operation } from '../operations/operation.ts';
import { transaction } from '../platform/transaction.ts';
import { requireNotifyGrant, spendNotification } from './notify.ts';
import { callNtfy, NTFY_ERRORS, NtfyError, ntfyTopic, publishPush, requireNtfy } from './ntfy.ts';
import { PRIORITIES, recordNotification } from './record.ts';

const CHECK = { title: 'Postern notification check', message: 'Notifications work.', tags: ['white_check_mark'] };
// ntfy can be set to write its cache in batches.
const POLL_DELAYS_MS = [0, 250, 1000, 2000];

export const verifyNotifications = operation({
  id: 'verifyNotifications',
  method: 'POST',
  path: '/v1/notify/verify',
  summary: 'Check that ntfy works',
  description: "Publishes a harmless check and reads it back from ntfy's cache. An identity needs `canNotifyUser`.",
  access: 'identity',
  oauth: false,
  input: z.strictObject({}),
  output: z.object({ ok: z.literal(true) }),
  errors: { 403: ['forbidden: can_notify_user required'], 429: ['notify_rate_limited'], ...NTFY_ERRORS },
  async handler(ctx, _input, { caller }) {
    requireNotifyGrant(caller);
    requireNtfy(ctx);
    await spendNotification(ctx, caller, 'verify');
    const id = await publishPush(ctx, 'user-alerts', { ...CHECK, priority: PRIORITIES.normal });
    await transaction(ctx, async (tx) =>
      recordNotification(tx, { ...CHECK, to: 'user', level: 'normal', pushed: true }),
    );
    for (const delay of POLL_DELAYS_MS) {
      await sleep(delay);
      const cached = await callNtfy(ctx, 'GET', `/${ntfyTopic(ctx, 'user-alerts')}/json?poll=1&id=${id}`);
      if (cached.includes(id)) return { ok: true as const };
    }
    throw new NtfyError('ntfy took the check but does not cache it, so a phone that is offline would miss pushes.');
  },
});
