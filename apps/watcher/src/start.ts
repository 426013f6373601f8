import type { Context, Role } from '@postern/core/platform/context';
import { startSmtpDoor } from './smtp.ts';

export async function startWatcher(ctx: Context): Promise<Role> {
  const doors: Role[] = [];
  if (ctx.settings.SMTP_LISTEN_PORT !== 0) doors.push(await startSmtpDoor(ctx));
  if (ctx.settings.IMAP_HOST) doors.push((await import('./imap/door.ts')).startImapDoor(ctx));
  return { stop: async () => void (await Promise.all(doors.map((door) => door.stop()))) };
}
