import type { Operation } from '../operations/operation.ts';

export const webhookOperations: Operation[] = [];
