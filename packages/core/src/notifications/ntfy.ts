import { request } from 'undici';
import type { Context } from '../platform/context.ts';
import { ApiError, errorCode } from '../platform/errors.ts';
import type { HumanTopic } from './tables.ts';

export const NTFY_TIMEOUT_MS = 10_000;

export const NTFY_ERRORS = { 502: ['notify_unavailable'], 503: ['notifications_disabled'] };

/** ntfy was out of reach, or refused. */
export class NtfyError extends ApiError {
  readonly answer?: { status: number; code?: number };

  constructor(message: string, answer?: NtfyError['answer']) {
    super(502, 'notify_unavailable', { message });
    this.answer = answer;
  }
}

export function requireNtfy({ settings }: Context): void {
  if (settings.NTFY_ENABLED) return;
  throw new ApiError(503, 'notifications_disabled', {
    message: 'ntfy is off. Set NTFY_ENABLED, NTFY_INTERNAL_URL and NTFY_ADMIN_PASSWORD to push to phones.',
  });
}

/** A topic's name on ntfy: the same in every process, and not guessable. */
export const ntfyTopic = (ctx: Context, topic: HumanTopic) =>
  `${topic}-${ctx.keys.sign('ntfy topic', 'human').slice(0, 16)}`;

/** One request as ntfy's admin. The operator chose the URL, so it does not go through the guarded egress. */
export async function callNtfy(
  { settings }: Pick<Context, 'settings'>,
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  body?: object,
): Promise<string> {
  const credentials = Buffer.from(`${settings.NTFY_ADMIN_USER}:${settings.NTFY_ADMIN_PASSWORD}`).toString('base64');
  const { status, text } = await request(settings.NTFY_INTERNAL_URL + path, {
    method,
    headers: { authorization: `Basic ${credentials}` },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(NTFY_TIMEOUT_MS),
  })
    .then(async (response) => ({ status: response.statusCode, text: await response.body.text() }))
    .catch((error) => {
      throw new NtfyError(`ntfy is out of reach (${error.name === 'TimeoutError' ? 'timeout' : errorCode(error)}).`);
    });
  if (status === 200) return text;
  // A proxy in front of ntfy may answer with anything.
  const code = Number(/"code":(\d+)/.exec(text)?.[1]) || undefined;
  const hint = status === 401 || status === 403 ? ' Check NTFY_ADMIN_USER and NTFY_ADMIN_PASSWORD.' : '';
  throw new NtfyError(`ntfy answered ${code ?? status}.${hint}`, { status, code });
}

export interface Push {
  title: string;
  message: string;
  priority: number;
  tags: string[];
  click?: string;
}

/** Returns ntfy's id of the message. */
export async function publishPush(ctx: Context, topic: HumanTopic, push: Push): Promise<string> {
  const answer = await callNtfy(ctx, 'POST', '/', { topic: ntfyTopic(ctx, topic), ...push });
  const id = /"id":"(\w+)"/.exec(answer)?.[1];
  if (!id) throw new NtfyError('NTFY_INTERNAL_URL answers, but not as ntfy does.');
  return id;
}
