import { listAuditEvents } from '../audit/list.ts';
import { createDelegation } from './delegate.ts';
import { getDelegation, listDelegations } from './list-delegations.ts';
import { revokeDelegation } from './revoke.ts';

export const accessOperations = [createDelegation, listDelegations, getDelegation, revokeDelegation, listAuditEvents];
