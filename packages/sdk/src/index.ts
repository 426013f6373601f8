export { Postern } from './client.ts';
export { PosternConnectionError, PosternError } from './errors.ts';
export type { StreamedEvent, StreamOptions } from './events.ts';
export { Inbox, type WaitFilter } from './inbox.ts';
export type { ErrorCode, Input, Operations, Output, Schemas } from './operations.gen.ts';
export type { PosternOptions, RequestOptions } from './transport.ts';
export * from './verify.ts';
