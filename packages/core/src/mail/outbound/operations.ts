import type { Operation } from '../../operations/operation.ts';
import { getPolicy, setPolicy } from '../policy/policy.ts';
import { getQuarantined, listQuarantine, releaseMessage } from '../policy/quarantine.ts';
import { getThread, listThreads } from '../threads/read.ts';
import { forwardMessage, replyToMessage } from '../threads/reply.ts';
import { getSend, listSends } from './history.ts';
import { sendMail } from './send.ts';
import { clearSuppression, listSuppressions } from './suppressions.ts';

export const outboundOperations: Operation[] = [
  sendMail,
  listSends,
  getSend,
  replyToMessage,
  forwardMessage,
  listThreads,
  getThread,
  getPolicy,
  setPolicy,
  listQuarantine,
  getQuarantined,
  releaseMessage,
  listSuppressions,
  clearSuppression,
];
