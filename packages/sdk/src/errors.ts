import type { ErrorCode } from './operations.gen.ts';

/**
 * The server refused a request.
 *
 * @example
 * if (error instanceof PosternError && error.code === 'address_exists') pickAnotherName();
 */
export class PosternError extends Error {
  override readonly name = 'PosternError';
  readonly status: number;
  /** The `error` field of the answer. */
  readonly code: ErrorCode | (string & {});
  readonly body: Record<string, unknown>;
  readonly retryAfterSec: number | undefined;

  constructor(status: number, body: Record<string, unknown>, retryAfterSec?: number) {
    const code = typeof body.error === 'string' ? body.error : `http_${status}`;
    const cause = explain(body.message ?? body.details);
    super(cause ? `${code}: ${cause}` : code);
    this.status = status;
    this.code = code;
    this.body = body;
    this.retryAfterSec = retryAfterSec;
  }

  static async from(response: Response): Promise<PosternError> {
    // A proxy's error page is not JSON.
    const body = await response.json().catch(() => null);
    const header = response.headers.get('retry-after') ?? '';
    const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
    return new PosternError(response.status, Object(body), Number.isNaN(seconds) ? undefined : Math.max(seconds, 0));
  }
}

/** No answer came: the server is unreachable, or the connection broke. */
export class PosternConnectionError extends Error {
  override readonly name = 'PosternConnectionError';

  constructor(url: string, cause: unknown) {
    super(`Cannot reach Postern at ${url}`, { cause });
  }
}

function explain(details: unknown): string {
  if (!Array.isArray(details)) return typeof details === 'string' ? details : '';
  return details
    .map((issue: { path?: unknown[]; message?: string }) =>
      [issue.path?.join('.'), issue.message].filter(Boolean).join(' '),
    )
    .join('; ');
}
