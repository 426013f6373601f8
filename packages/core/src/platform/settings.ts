import { isIPv6 } from 'node:net';
import { z } from 'zod';
import { StartupError } from './errors.ts';
import { inboundSettings, outboundSettings } from './settings/mail.ts';
import { mcpSettings } from './settings/mcp.ts';
import { notificationSettings } from './settings/notifications.ts';
import { serverSettings } from './settings/server.ts';
import { taskSettings } from './settings/tasks.ts';
import { transferSettings } from './settings/transfers.ts';
import { webhookSettings } from './settings/webhooks.ts';

/** The sections of docs/configuration.md. */
export const SETTING_GROUPS = {
  Server: serverSettings,
  'Incoming mail': inboundSettings,
  'Outgoing mail': outboundSettings,
  Webhooks: webhookSettings,
  Tasks: taskSettings,
  Notifications: notificationSettings,
  Transfers: transferSettings,
  'MCP and OAuth': mcpSettings,
};

type Merged<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Shape = Merged<(typeof SETTING_GROUPS)[keyof typeof SETTING_GROUPS]>;

const schema = z.object(Object.assign({}, ...Object.values(SETTING_GROUPS)) as Shape);

export type Settings = z.output<typeof schema>;

/** Settings that are of no use without others. */
const NEEDS: Partial<Record<keyof Settings, (keyof Settings)[]>> = {
  IMAP_HOST: ['IMAP_USER', 'IMAP_PASS'],
  SMTP_USER: ['SMTP_PASS'],
  TRANSFER_S3_BUCKET: ['TRANSFER_S3_ACCESS_KEY_ID', 'TRANSFER_S3_SECRET_ACCESS_KEY'],
  TRANSFER_S3_ENDPOINT: ['TRANSFER_S3_BUCKET'],
  SMTP_LISTEN_TLS_CERT: ['SMTP_LISTEN_TLS_KEY'],
  SMTP_LISTEN_TLS_KEY: ['SMTP_LISTEN_TLS_CERT'],
  NTFY_ENABLED: ['NTFY_INTERNAL_URL', 'NTFY_ADMIN_PASSWORD'],
};

/** An empty value counts as unset. A fault names the setting, never its value, which may be a secret. */
export function parseSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data: settings, error } = schema.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`);
    throw new StartupError(`Bad setting: ${[...new Set(faults)].join('; ')}.`);
  }
  for (const [name, needed] of Object.entries(NEEDS)) {
    const missing = settings[name as keyof Settings] ? needed.filter((other) => !settings[other]) : [];
    if (missing.length > 0) throw new StartupError(`Bad setting: ${name} also needs ${missing.join(' and ')}.`);
  }
  return settings;
}

export function listeningUrl({ API_BIND, PORT }: Settings): string {
  const host = API_BIND === '0.0.0.0' || API_BIND === '::' ? 'localhost' : API_BIND;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}`;
}

/** The origin of the links that Postern hands out. It never comes from a request. */
export const publicUrl = (settings: Settings) =>
  settings.PUBLIC_URL ?? settings.MCP_PUBLIC_URL ?? listeningUrl(settings);

export const ownDomains = (settings: Settings) => [settings.DOMAIN, ...settings.EXTRA_DOMAINS];
