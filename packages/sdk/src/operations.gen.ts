// Generated from openapi.json by `npm run generate`. Do not edit.
import type { components, operations } from './schema.gen.ts';
import type { RequestOptions } from './transport.ts';

export type Schemas = components['schemas'];

type JsonOf<Part> = Part extends { content: { 'application/json': infer Json } } ? Json : never;
type OrNothing<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;

/** An operation's path parameters, query and body, as one object. */
export type Input<Id extends keyof operations> = object &
  OrNothing<operations[Id]['parameters']['path']> &
  OrNothing<operations[Id]['parameters']['query']> &
  OrNothing<JsonOf<operations[Id]['requestBody']>>;

export type Output<Id extends keyof operations> = JsonOf<
  operations[Id]['responses'][keyof operations[Id]['responses'] & (200 | 201)]
>;

export type ErrorCode =
  | ", "
  | "address_exists"
  | "confirm_risk_required"
  | "idempotency_in_flight"
  | "idempotency_key_reused"
  | "invalid_cursor"
  | "invalid_domain"
  | "invalid_json"
  | "invalid_request"
  | "not_found"
  | "rate_limited"
  | "request_too_large"
  | "timeout"
  | "too_many_waits"
  | "unauthorized"
  | "unsupported_scope";

export const ROUTES = {
  streamEvents: ['GET', '/v1/events/stream'],
  getRawMessage: ['GET', '/v1/messages/{id}/raw'],
  getAttachment: ['GET', '/v1/messages/{id}/attachments/{attachmentId}'],
  createIdentity: ['POST', '/v1/identities', true],
  listIdentities: ['GET', '/v1/identities'],
  rotateToken: ['POST', '/v1/identities/{address}/token', true],
  deleteIdentity: ['DELETE', '/v1/identities/{address}'],
  getPushTier: ['GET', '/v1/identities/{address}/push-tier'],
  setPushTier: ['PUT', '/v1/identities/{address}/push-tier'],
  listMessages: ['GET', '/v1/messages'],
  getMessage: ['GET', '/v1/messages/{id}'],
  markSeen: ['POST', '/v1/messages/{id}/seen'],
  waitForMessage: ['POST', '/v1/messages/wait', true],
  listEvents: ['GET', '/v1/events'],
} as const;

export const JSON_OPERATIONS = [
  'createIdentity',
  'listIdentities',
  'rotateToken',
  'deleteIdentity',
  'getPushTier',
  'setPushTier',
  'listMessages',
  'getMessage',
  'markSeen',
  'waitForMessage',
  'listEvents',
] as const;

export interface Operations {
  /** Create an identity. Gives a mailbox and its token, which is shown only here. An identity with `identities:create` makes a child. */
  createIdentity(input?: Input<'createIdentity'>, options?: RequestOptions): Promise<Output<'createIdentity'>>;
  /** List identities. Oldest first. The list is whole unless `limit` is given. */
  listIdentities(input?: Input<'listIdentities'>, options?: RequestOptions): Promise<Output<'listIdentities'>>;
  /** Rotate an identity's token. The old token stops working at once. Without `scopes`, the identity keeps those it has. */
  rotateToken(input: Input<'rotateToken'>, options?: RequestOptions): Promise<Output<'rotateToken'>>;
  /** Delete an identity. Its tokens, grants and webhooks end with it. A new identity at the same address starts empty. */
  deleteIdentity(input: Input<'deleteIdentity'>, options?: RequestOptions): Promise<Output<'deleteIdentity'>>;
  /** Read how much of a mail its push shows */
  getPushTier(input: Input<'getPushTier'>, options?: RequestOptions): Promise<Output<'getPushTier'>>;
  /** Set how much of a mail its push shows. 1 only interrupts, 2 adds the masked sender and subject, 3 adds a preview and codes and needs `confirm_risk`. */
  setPushTier(input: Input<'setPushTier'>, options?: RequestOptions): Promise<Output<'setPushTier'>>;
  /** List an inbox. Newest first; with `since`, oldest first. Pass `nextCursor` as `since` to get what arrives next. */
  listMessages(input: Input<'listMessages'>, options?: RequestOptions): Promise<Output<'listMessages'>>;
  /** Read a message. Reading does not mark it seen. */
  getMessage(input: Input<'getMessage'>, options?: RequestOptions): Promise<Output<'getMessage'>>;
  /** Mark a message handled, or not */
  markSeen(input: Input<'markSeen'>, options?: RequestOptions): Promise<Output<'markSeen'>>;
  /** Wait for a matching message. Without `since`: the newest recent, unseen match that no earlier wait gave this caller and no newer code replaced. With `since`: the oldest match after it, repeatably. The 408 lists in `recent` the mail that was passed over, and why. */
  waitForMessage(input: Input<'waitForMessage'>, options?: RequestOptions): Promise<Output<'waitForMessage'>>;
  /** Read the event log. Oldest first. Pass `nextCursor` as `since` to go on; it stays usable when nothing is new. */
  listEvents(input?: Input<'listEvents'>, options?: RequestOptions): Promise<Output<'listEvents'>>;
}
