import type { Caller } from '../identities/caller.ts';
import { holdsScope, type Scope } from '../identities/scopes.ts';
import { forbidden } from '../platform/errors.ts';
import type { Access, Operation } from './operation.ts';

type Rule = Pick<Operation, 'access' | 'oauth'>;

function admits(access: Exclude<Access, 'public'>, scopes: Scope[] | null): boolean {
  if (access === 'admin') return false;
  if (access === 'token') return scopes?.length !== 0;
  return access === 'identity' ? scopes === null : holdsScope(scopes, access);
}

/** Why the caller may not use the operation at all, or nothing when it may. */
export function refusalOf({ access, oauth }: Rule, caller: Caller): string | undefined {
  if (caller.kind === 'admin' || access === 'public') return undefined;
  const { scopes } = caller.identity;
  if (!admits(access, scopes)) return scopes ? 'insufficient_scope' : 'admin key required';
  return oauth === false && caller.oauth ? 'not allowed for an OAuth token' : undefined;
}

export function authorize(rule: Rule, caller: Caller): void {
  const refusal = refusalOf(rule, caller);
  if (refusal) throw forbidden(refusal);
}
