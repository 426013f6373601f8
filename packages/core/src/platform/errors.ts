/** A refusal that goes to the caller as `{error: code, ...fields}`. */
export class ApiError extends Error {
  readonly status: number;
  readonly fields: Record<string, unknown>;

  constructor(status: number, code: string, fields: Record<string, unknown> = {}) {
    super(code);
    this.status = status;
    this.fields = fields;
  }

  get body(): { error: string } {
    return { error: this.message, ...this.fields };
  }
}

/** A fault the operator can fix. Its message is one line, printed without a stack. */
export class StartupError extends Error {}

export const notFound = () => new ApiError(404, 'not_found');

export const forbidden = (reason: string) => new ApiError(403, `forbidden: ${reason}`);

/** A schema failure that only a handler can see, in the shape of zod's issue list. */
export const invalidRequest = (path: string, message: string) =>
  new ApiError(400, 'invalid_request', { details: [{ code: 'custom', path: path ? path.split('.') : [], message }] });

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';
