import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import { identities } from '../identities/tables.ts';
import { instant, int8 } from '../platform/columns.ts';

/** Clients that registered themselves. Those known by a metadata document are never stored. */
export const oauthClients = pgTable(
  'oauth_clients',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    redirectUris: text().array().notNull(),
    /** It has been issued a token. */
    used: boolean().notNull().default(false),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index().on(table.expiresAt),
    index('oauth_clients_unused_index').on(table.expiresAt).where(sql`not used`),
  ],
);

/** One consent: a client may act as an identity. Deleting the row revokes every token that came from it. */
export const oauthGrants = pgTable(
  'oauth_grants',
  {
    id: text().primaryKey(),
    position: int8().notNull().unique().generatedAlwaysAsIdentity(),
    identityId: int8()
      .notNull()
      .references(() => identities.id, { onDelete: 'cascade' }),
    clientId: text().notNull(),
    clientName: text().notNull(),
    redirectUri: text().notNull(),
    resource: text().notNull(),
    codeChallenge: text().notNull(),
    createdAt: instant().notNull(),
    /** When it last got tokens; null until its code is redeemed. */
    lastUsedAt: instant(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index().on(table.identityId, table.position),
    index().on(table.expiresAt),
    index().using('hash', table.clientId),
  ],
);

/** A spent code or refresh token stays until it expires, so that its reuse is noticed. */
export const oauthTokens = pgTable(
  'oauth_tokens',
  {
    hash: text().primaryKey(),
    grantId: text()
      .notNull()
      .references(() => oauthGrants.id, { onDelete: 'cascade' }),
    kind: text().$type<'code' | 'access' | 'refresh'>().notNull(),
    spentAt: instant(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.grantId), index().on(table.expiresAt)],
);

export type Grant = typeof oauthGrants.$inferSelect;
export type OAuthToken = typeof oauthTokens.$inferSelect;
