/** The outcome of one of the doctor's checks. Whatever is not well comes with its fix. */
export type Finding =
  { status: 'ok' | 'skip'; detail: string } | { status: 'warn' | 'fail'; detail: string; fix: string };

export const ok = (detail: string): Finding => ({ status: 'ok', detail });
export const skip = (detail: string): Finding => ({ status: 'skip', detail });
export const warn = (detail: string, fix: string): Finding => ({ status: 'warn', detail, fix });
export const fail = (detail: string, fix: string): Finding => ({ status: 'fail', detail, fix });

export const CHECK_TIMEOUT_MS = 8000;

/** The most telling words of an error. fetch keeps them in its cause, and a failed dial in its code. */
export function reasonOf(error: unknown): string {
  const { message, code, cause } = error as NodeJS.ErrnoException;
  return cause ? reasonOf(cause) : message || String(code);
}
