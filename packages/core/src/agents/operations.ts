import type { Operation } from '../operations/operation.ts';
import { getAgent, listAgents } from './find.ts';
import { getMe } from './me.ts';
import { registerAgent, rotateAgentSecret, unregisterAgent } from './register.ts';

export const agentOperations: Operation[] = [
  getMe,
  registerAgent,
  rotateAgentSecret,
  unregisterAgent,
  getAgent,
  listAgents,
];
