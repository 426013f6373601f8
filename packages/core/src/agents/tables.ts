import { json, pgTable, text } from 'drizzle-orm/pg-core';
import { identities } from '../identities/tables.ts';
import { instant, int8 } from '../platform/columns.ts';

export const agents = pgTable('agents', {
  identityId: int8()
    .primaryKey()
    .references(() => identities.id, { onDelete: 'cascade' }),
  /** The manifest's `did:web:`, when it has one. The `agent:` DID follows from the identity. */
  webDid: text().unique(),
  /** Its endpoint in the delivery engine, which holds the secret. */
  inboxId: int8().notNull(),
  agentUrl: text().notNull(),
  inboxUrl: text().notNull(),
  name: text(),
  capabilities: json().notNull(),
  signingKeyJwk: json().$type<Record<string, unknown>>().notNull(),
  registeredAt: instant().notNull(),
  updatedAt: instant().notNull(),
});

export type Agent = typeof agents.$inferSelect;
