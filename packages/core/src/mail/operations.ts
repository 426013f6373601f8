import { listMessages } from './list.ts';
import { getMessage, markSeen } from './read.ts';
import { deleteMessage } from './remove.ts';
import { waitForMessage } from './wait.ts';

export const mailOperations = [listMessages, getMessage, markSeen, deleteMessage, waitForMessage];
