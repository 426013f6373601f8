import { ApiError } from '../platform/errors.ts';

export const SCOPES = ['read:messages', 'messages:send', 'identities:create'] as const;
export type Scope = (typeof SCOPES)[number];

export function parseScopes(names: string[]): Scope[] {
  const unknown = names.find((name) => !SCOPES.includes(name as Scope));
  if (unknown !== undefined) throw new ApiError(400, 'unsupported_scope', { details: unknown });
  return [...new Set(names as Scope[])];
}

/** An ordinary identity holds every scope but `identities:create`, which is never implied. */
export const holdsScope = (scopes: Scope[] | null, scope: Scope) =>
  scopes ? scopes.includes(scope) : scope !== 'identities:create';
