import type { Caller } from '../identities/caller.ts';
import { holdsScope } from '../identities/scopes.ts';
import { forbidden } from '../platform/errors.ts';
import type { Operation } from './operation.ts';

type Rule = Pick<Operation, 'access' | 'oauth'>;

/** Why the caller may not use the operation at all, or nothing when it may. */
export function refusalOf({ access, oauth }: Rule, caller: Caller): string | undefined {
  if (caller.kind === 'admin' || access === 'public') return undefined;
  const { scopes } = caller.identity;
  const allowed =
    access === 'token' || (access === 'identity' ? !scopes : access !== 'admin' && holdsScope(scopes, access));
  if (!allowed) return scopes ? 'insufficient_scope' : 'admin key required';
  return oauth === false && caller.oauth ? 'not allowed for an OAuth token' : undefined;
}

export function authorize(rule: Rule, caller: Caller): void {
  const refusal = refusalOf(rule, caller);
  if (refusal) throw forbidden(refusal);
}
