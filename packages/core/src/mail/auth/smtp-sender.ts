import type { DNSResolver } from 'mailauth';
import type { Context } from '../../platform/context.ts';
import { isLoopbackHost } from '../../platform/loopback.ts';
import type { SmtpEnvelope } from '../ingest.ts';
import type { ParsedMail } from '../parse/parsed-mail.ts';
import { cachedDnsOf } from './dns.ts';
import { type SenderVerdicts, unproven } from './verdicts.ts';

/** For all of one mail's look-ups together. */
const DEADLINE_MS = 5000;

/** Who really sent a mail that came over SMTP. It never rejects: a fault is a `temperror`, and the mail is kept. */
export async function checkSmtpSender(
  ctx: Context,
  raw: Buffer,
  parsed: ParsedMail,
  envelope: SmtpEnvelope,
): Promise<SenderVerdicts> {
  // A local program or mail server handed it over, so the client's address says nothing about the sender.
  const handedOver = isLoopbackHost(envelope.clientIp);
  if (handedOver && !parsed.signed) return unproven('none');

  const { verifyWithDns } = await import('./verify.ts');
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(Object.assign(new Error('DNS deadline'), { code: 'ETIMEOUT' })), DEADLINE_MS);
  });
  late.catch(() => {});
  const resolver = ((name, type) => Promise.race([late, cachedDnsOf(ctx)(name, type)])) as DNSResolver;
  try {
    return await verifyWithDns(raw, parsed, handedOver ? undefined : envelope, resolver);
  } catch (err) {
    ctx.log.warn({ err }, 'the sender of a mail could not be checked');
    return unproven('temperror');
  } finally {
    clearTimeout(timer);
  }
}
