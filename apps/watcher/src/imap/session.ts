import { expungeExpired } from '@postern/core/mail/imap/expunge';
import { alignState, IMAP_TOPIC, STALL_MS, updateState } from '@postern/core/mail/imap/state';
import type { Context } from '@postern/core/platform/context';
import type { Settings } from '@postern/core/platform/settings';
import { ImapFlow } from 'imapflow';
import { MailboxReader } from './reader.ts';

export const connectionTo = (settings: Settings) =>
  new ImapFlow({
    host: settings.IMAP_HOST,
    port: settings.IMAP_PORT,
    secure: settings.IMAP_TLS,
    auth: { user: settings.IMAP_USER ?? '', pass: settings.IMAP_PASS },
    tls: { rejectUnauthorized: settings.IMAP_TLS_REJECT_UNAUTHORIZED },
    logger: false,
    disableAutoIdle: true,
    disableCompression: true,
    connectionTimeout: STALL_MS,
    greetingTimeout: STALL_MS,
    socketTimeout: STALL_MS,
  });

async function expunge(client: ImapFlow, uids: number[]): Promise<void> {
  // Without UIDPLUS (RFC 4315) an EXPUNGE would also remove whatever else is flagged, so the mail is only flagged.
  const exact = client.capabilities.has('UIDPLUS') || client.enabled.has('IMAP4REV2');
  const done = await (exact
    ? client.messageDelete(uids, { uid: true })
    : client.messageFlagsAdd(uids, ['\\Deleted'], { uid: true }));
  if (!done) throw new Error('The IMAP server refused to delete expired mail');
}

/** Follows INBOX over one connection, until that fails or `stopping` fires. */
export async function followMailbox(ctx: Context, owner: string, stopping: AbortSignal): Promise<void> {
  const { settings } = ctx;
  const client = connectionTo(settings);
  let failure: unknown;
  let woken = false;
  let resume = () => {};
  function wake() {
    woken = true;
    resume();
  }
  function fail(error: unknown) {
    failure ??= error;
    client.close();
    wake();
  }
  const stop = () => fail(new Error('The watcher is stopping'));
  client
    .on('error', fail)
    .on('close', () => fail(new Error('The IMAP connection closed')))
    .on('exists', wake);
  stopping.addEventListener('abort', stop);
  const stopListening = ctx.signals.on(IMAP_TOPIC, wake);
  let reader: MailboxReader | undefined;

  try {
    await client.connect();
    const { uidValidity, uidNext, exists } = await client.mailboxOpen('INBOX');
    const newest = uidNext || exists === 0 ? undefined : await client.fetchOne('*', { uid: true });
    const state = await alignState(ctx, owner, {
      account: `${settings.IMAP_USER} ${settings.IMAP_HOST}`.toLowerCase(),
      uidValidity: Number(uidValidity),
      lastUid: newest ? newest.uid : Math.max((uidNext || 1) - 1, 0),
    });
    reader = new MailboxReader(ctx, client, owner, state, fail);

    while (!failure) {
      woken = false;
      // New mail goes first, and a long scan takes turns with it.
      await reader.readNewMail();
      const { rescanRequested } = await updateState(ctx, owner, { checkedAt: ctx.clock.now(), lastError: null });
      if (rescanRequested) await reader.restartScan();
      const scanning = await reader.scanSome();
      const expunging = await expungeExpired(ctx, state.generation, (uids) => expunge(client, uids)).catch((err) => {
        ctx.log.warn({ err }, 'expired mail stays in the IMAP mailbox for now');
        return false;
      });
      if (scanning || expunging || woken) continue;

      // IDLE gives the speed, and the poll catches a server that has silently stopped notifying.
      let timer: NodeJS.Timeout | undefined;
      client.idle().catch(fail);
      await new Promise<void>((resolve) => {
        resume = resolve;
        timer = setTimeout(resolve, settings.IMAP_POLL_SECONDS * 1000);
      });
      clearTimeout(timer);
    }
    throw failure;
  } finally {
    stopping.removeEventListener('abort', stop);
    stopListening();
    client.close();
    await reader?.settled();
  }
}
