import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { operation } from '../operations/operation.ts';
import { lineSchema, timeSchema } from '../operations/schemas.ts';
import type { Context } from '../platform/context.ts';
import { ApiError, notFound } from '../platform/errors.ts';
import { newId, newToken } from '../platform/ids.ts';
import { httpUrl } from '../platform/settings/kinds.ts';
import { callNtfy, NTFY_ERRORS, NtfyError, ntfyTopic, requireNtfy } from './ntfy.ts';
import { type Device, HUMAN_TOPICS } from './tables.ts';

const NTFY_USER_NOT_FOUND = 40031;

const deviceSchema = z
  .object({
    id: z.string(),
    displayName: z.string().optional(),
    username: z.string(),
    createdAt: timeSchema,
    topics: z.object({ userAlerts: z.string(), userLow: z.string() }),
  })
  .meta({ id: 'Device' });

const view = (ctx: Context, { id, displayName, username, createdAt }: Device) => ({
  id,
  displayName: displayName ?? undefined,
  username,
  createdAt: createdAt.toISOString(),
  topics: { userAlerts: ntfyTopic(ctx, 'user-alerts'), userLow: ntfyTopic(ctx, 'user-low') },
});

async function openAccount(ctx: Context, username: string, password: string): Promise<void> {
  const allow = (topic: string, permission: string) =>
    callNtfy(ctx, 'POST', '/v1/users/access', { username, topic, permission });
  await callNtfy(ctx, 'POST', '/v1/users', { username, password });
  // ntfy applies the longest matching rule, so this closes every other topic whatever the server's default is.
  await allow('*', 'deny-all');
  for (const topic of HUMAN_TOPICS) await allow(ntfyTopic(ctx, topic), 'read-only');
}

async function closeAccount(ctx: Context, username: string): Promise<void> {
  try {
    await callNtfy(ctx, 'DELETE', '/v1/users', { username });
  } catch (error) {
    if (!(error instanceof NtfyError && error.answer?.code === NTFY_USER_NOT_FOUND)) throw error;
  }
}

export const createDevice = operation({
  id: 'createDevice',
  method: 'POST',
  path: '/v1/notify/devices',
  summary: 'Create an ntfy account for a phone',
  description: 'The account can read the two human topics and nothing else. Its password is shown only here.',
  access: 'admin',
  input: z.strictObject({
    publicUrl: httpUrl.describe('Must be `NOTIFY_PUBLIC_URL`.'),
    displayName: lineSchema.min(1).max(100).optional().describe('A label.'),
  }),
  output: deviceSchema.extend({ serverUrl: z.string(), password: z.string() }).meta({ id: 'NewDevice' }),
  statuses: [201],
  errors: { 409: ['notify_public_url_mismatch'], ...NTFY_ERRORS },
  async handler(ctx, { publicUrl, displayName = null }) {
    requireNtfy(ctx);
    const serverUrl = ctx.settings.NOTIFY_PUBLIC_URL;
    if (!serverUrl || new URL(serverUrl).href !== new URL(publicUrl).href) {
      throw new ApiError(409, 'notify_public_url_mismatch', {
        message: `publicUrl must be NOTIFY_PUBLIC_URL, which is ${serverUrl ?? 'not set'}.`,
      });
    }
    const username = `phone-${randomBytes(6).toString('hex')}`;
    const password = newToken('');
    const device = { id: newId('dev'), username, displayName, createdAt: ctx.clock.now() };
    try {
      await openAccount(ctx, username, password);
      await ctx.sql`insert into notify_devices ${ctx.sql(device)}`;
    } catch (error) {
      // An account that stays behind is harmless: nobody was told its password.
      closeAccount(ctx, username).catch(() => {});
      throw error;
    }
    return { ...view(ctx, device), serverUrl, password };
  },
});

export const listDevices = operation({
  id: 'listDevices',
  method: 'GET',
  path: '/v1/notify/devices',
  summary: 'List phones',
  access: 'admin',
  input: z.strictObject({}),
  output: z.object({
    devices: z.array(deviceSchema),
    ntfyEnabled: z.boolean(),
    serverUrl: z.string().optional().describe('`NOTIFY_PUBLIC_URL`.'),
  }),
  async handler(ctx) {
    const { NTFY_ENABLED, NOTIFY_PUBLIC_URL } = ctx.settings;
    const rows = await ctx.sql<Device[]>`select * from notify_devices order by created_at, id`;
    return { devices: rows.map((row) => view(ctx, row)), ntfyEnabled: NTFY_ENABLED, serverUrl: NOTIFY_PUBLIC_URL };
  },
});

export const deleteDevice = operation({
  id: 'deleteDevice',
  method: 'DELETE',
  path: '/v1/notify/devices/:id',
  summary: 'Revoke a phone',
  description: 'Succeeds only once ntfy has removed the account.',
  access: 'admin',
  input: z.strictObject({ id: z.string().max(100) }),
  output: z.object({ deleted: z.literal(true) }),
  errors: { 404: ['not_found'], ...NTFY_ERRORS },
  async handler(ctx, { id }) {
    requireNtfy(ctx);
    const [device] = await ctx.sql<Device[]>`select * from notify_devices where id = ${id}`;
    if (!device) throw notFound();
    await closeAccount(ctx, device.username);
    await ctx.sql`delete from notify_devices where id = ${id}`;
    return { deleted: true as const };
  },
});
