import { listeningUrl, type Settings } from '@postern/core/platform/settings';
import { type Environment, storedSettingsPath } from './environment.ts';

/** What `postern up` prints once it serves. It shows the admin key only on the run that made it. */
export function banner(settings: Settings, { dataDir, given, stored }: Environment): string {
  const { DOMAIN, SMTP_LISTEN_BIND, SMTP_LISTEN_PORT, IMAP_HOST, UI_ENABLED } = settings;
  const url = listeningUrl(settings);
  const newKey = !stored && !given.API_KEYS ? settings.API_KEYS[0] : undefined;
  const keyHome = given.API_KEYS ? 'your environment or .env' : storedSettingsPath(dataDir);
  const doors = [
    SMTP_LISTEN_PORT && `SMTP on ${SMTP_LISTEN_BIND}:${SMTP_LISTEN_PORT}`,
    IMAP_HOST && `IMAP from ${IMAP_HOST}`,
  ];
  const post = (path: string, body: object) =>
    `  curl ${url}${path} -H "Authorization: Bearer ${newKey ?? '$ADMIN_KEY'}" \\\n` +
    `    -H 'Content-Type: application/json' -d '${JSON.stringify(body)}'`;

  return [
    '',
    `Postern is running at ${url}`,
    '',
    `  Admin key  ${newKey ? `${newKey} (shown once; kept in ${keyHome})` : `API_KEYS in ${keyHome}`}`,
    ...(UI_ENABLED ? [`  Dashboard  ${url}/ui`] : []),
    `  API docs   ${url}/docs`,
    `  Mail       @${DOMAIN}, ${doors.filter(Boolean).join(' and ') || 'local only'}`,
    `  Data       ${dataDir}`,
    '',
    'Give an agent a mailbox, then wait for its first mail:',
    '',
    post('/v1/identities', { localpart: 'scout' }),
    post('/v1/messages/wait', { address: `scout@${DOMAIN}` }),
    '',
    'Ctrl-C stops it.',
  ].join('\n');
}
