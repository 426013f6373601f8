import { ApiError } from '../platform/errors.ts';

/** The only scope. What a token may do is decided by its identity. */
export const OAUTH_SCOPE = 'mcp';

/** RFC 6749 §5.2. The description never repeats input, since it may hold only printable ASCII. */
export const oauthError = (code: string, description: string) =>
  new ApiError(400, code, { error_description: description });

/** RFC 6749 §3.1 and §3.2: an empty parameter counts as absent, none may repeat, and unknown ones are ignored. */
export function optionalParameter(parameters: URLSearchParams, name: string): string | undefined {
  const [value, repeated] = parameters.getAll(name).filter(Boolean);
  if (repeated) throw oauthError('invalid_request', `${name} must be given once`);
  if (value && (value.length > 4096 || /\p{Cc}/u.test(value))) {
    throw oauthError('invalid_request', `${name} is too long or holds a control character`);
  }
  return value;
}

export function requiredParameter(parameters: URLSearchParams, name: string): string {
  const value = optionalParameter(parameters, name);
  if (!value) throw oauthError('invalid_request', `${name} is required`);
  return value;
}
