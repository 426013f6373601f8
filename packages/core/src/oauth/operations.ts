import type { Operation } from '../operations/operation.ts';
import { listGrants, revokeGrant } from './grants.ts';

export const oauthOperations: Operation[] = [listGrants, revokeGrant];
