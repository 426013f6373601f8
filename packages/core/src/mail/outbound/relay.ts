import { isAscii } from 'node:buffer';
import { promisify } from 'node:util';
import SMTPConnection, { type SMTPConnectionSendInfo } from 'nodemailer/lib/smtp-connection';
import type { Context } from '../../platform/context.ts';
import { storableLine } from '../parse/storable.ts';
import { signMail } from './dkim.ts';
import { isDeadAddress, type Outcome } from './outcomes.ts';
import { relayOptions } from './relay-options.ts';

type SmtpError = NonNullable<SMTPConnectionSendInfo['rejectedErrors']>[number];

interface Envelope {
  from: string;
  to: string[];
}

const MAX_ERROR_CHARACTERS = 500;
/** RFC 4954 6: about our login, which the operator can still put right. */
const LOGIN_REPLIES = [530, 534, 535, 538];

async function transmit(ctx: Context, envelope: Envelope, raw: Buffer, cut: AbortSignal) {
  const { SMTP_HOST, SMTP_USER: user, SMTP_PASS: pass } = ctx.settings;
  if (!SMTP_HOST) throw new Error('The worker has no relay: set SMTP_HOST');
  const signed = await signMail(ctx, envelope.from, raw);
  cut.throwIfAborted();
  const connection = new SMTPConnection(relayOptions(ctx.settings));
  const close = () => connection.close();
  cut.addEventListener('abort', close);
  const broken = new Promise<never>((_, reject) => {
    connection
      .on('error', reject)
      .once('end', () => setImmediate(reject, new Error('The relay connection was closed')));
  });
  async function converse() {
    await promisify(connection.connect).call(connection);
    if (user && connection.allowsAuth) await promisify(connection.login).call(connection, { user, pass });
    const sized = { ...envelope, size: signed.length, use8BitMime: !isAscii(signed) };
    return promisify(connection.send).call(connection, sized, signed) as Promise<SMTPConnectionSendInfo>;
  }
  try {
    const info = await Promise.race([converse(), broken]);
    connection.quit();
    return info;
  } catch (error) {
    close();
    throw error;
  } finally {
    cut.removeEventListener('abort', close);
  }
}

/** RFC 5321 4.2.1: a 5xx reply to the mail itself is final. Anything else is worth another try. */
function refusal(address: string, { response, responseCode = 0, command, code: kind, message }: SmtpError): Outcome {
  const error = storableLine(response ?? message, MAX_ERROR_CHARACTERS);
  const aboutTheMail = kind === 'EENVELOPE' || kind === 'EMESSAGE';
  // nodemailer itself refuses what the relay has said it cannot take, such as a mail over its size limit.
  const final = aboutTheMail && (responseCode >= 500 || !response) && !LOGIN_REPLIES.includes(responseCode);
  if (!final) return { address, status: 'queued', error };
  const code = /^\d{3}[ -]#?(5\.\d{1,3}\.\d{1,3})/.exec(error)?.[1];
  const hard = command === 'RCPT TO' && [550, 551, 553, 556].includes(responseCode) && isDeadAddress(code, error);
  return { address, status: 'failed', error, code, hard };
}

/** One attempt, on a connection of its own. It never throws: a recipient that can be tried again stays `queued`. */
export async function relayMail(
  ctx: Context,
  envelope: Envelope,
  raw: Buffer,
  cut: AbortSignal,
): Promise<{ outcomes: Outcome[]; relayMessageId?: string }> {
  const outcomesGiven = (rejections: SmtpError[] = [], failure?: SmtpError) =>
    envelope.to.map((address): Outcome => {
      const error = rejections.find(({ recipient }) => recipient === address) ?? failure;
      return error ? refusal(address, error) : { address, status: 'relayed' };
    });
  try {
    const info = await transmit(ctx, envelope, raw, cut);
    return { outcomes: outcomesGiven(info.rejectedErrors), relayMessageId: info.serverMessageId };
  } catch (error) {
    const failure = error as SmtpError;
    return { outcomes: outcomesGiven(failure.rejectedErrors, failure) };
  }
}
