import { accessOperations } from './access/operations.ts';
import { agentOperations } from './agents/operations.ts';
import { feedOperations } from './feed/operations.ts';
import { identityOperations } from './identities/operations.ts';
import { mailOperations } from './mail/operations.ts';
import { outboundOperations } from './mail/outbound/operations.ts';
import { notificationOperations } from './notifications/operations.ts';
import { oauthOperations } from './oauth/operations.ts';
import type { Operation } from './operations/operation.ts';
import { operatorOperations } from './operator/operations.ts';
import { taskOperations } from './tasks/operations.ts';
import { transferOperations } from './transfers/operations.ts';
import { webhookOperations } from './webhooks/operations.ts';

/** Every operation. REST, OpenAPI and MCP are loops over this list. */
export const OPERATIONS: Operation[] = [
  ...identityOperations,
  ...mailOperations,
  ...feedOperations,
  ...webhookOperations,
  ...taskOperations,
  ...notificationOperations,
  ...accessOperations,
  ...agentOperations,
  ...transferOperations,
  ...oauthOperations,
  ...outboundOperations,
  ...operatorOperations,
];
