import { eventStream } from './event-stream.ts';
import { attachment, rawMessage } from './mail-files.ts';
import { messagePage } from './mail-page.ts';

export const RAW_ROUTES = [eventStream, rawMessage, attachment, messagePage];
