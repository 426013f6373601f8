import { z } from 'zod';
import { lineSchema } from '../operations/schemas.ts';
import { StartupError } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';
import type { Transaction } from '../platform/transaction.ts';
import { addressSchema, catchAllLocalpart, domainOf, isOwnDomain, localpartOf } from './address.ts';
import { SCOPES } from './scopes.ts';

/** An entry of openagent.email's `identities.json`. */
const entrySchema = z.looseObject({
  address: addressSchema,
  // Names there may hold line breaks, which would break a From header here.
  name: z
    .string()
    .overwrite((name) => name.replace(/\p{Cc}+/gu, ' '))
    .pipe(lineSchema)
    .nullish(),
  createdAt: z.iso.datetime({ offset: true }),
  canNotifyUser: z.boolean().nullish(),
  pushContentTier: z.literal([1, 2, 3]).nullish(),
  tokenHash: z.hash('sha256').toLowerCase().nullish(),
  scopes: z.array(z.enum(SCOPES)).nullish(),
  parentIdentity: addressSchema.nullish(),
});

export type ImportEntry = z.output<typeof entrySchema>;

export interface ImportOutcome {
  imported: string[];
  /** Already here with the same token. */
  unchanged: string[];
  /** Left out, because the address or the token is another identity's here. */
  clashing: string[];
}

/** Keys that Postern has no place for. One of them might have limited its identity's token. */
export const unknownKeys = (entries: ImportEntry[]) =>
  [...new Set(entries.flatMap((entry) => Object.keys(entry)))].filter((key) => !Object.hasOwn(entrySchema.shape, key));

/** Checks the whole file, so that a fault in one entry imports none. */
export function parseImport(content: unknown, settings: Settings): ImportEntry[] {
  const { data: entries, error } = z.array(entrySchema).safeParse(content);
  if (error) {
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    if (path.length === 0) throw refusal('the file must hold a JSON array of identities');
    throw refusal(`${[`entry ${Number(path[0]) + 1}`, path[1]].filter(Boolean).join(', ')}: ${message}`);
  }

  const seen = new Set<string>();
  for (const { address, tokenHash } of entries) {
    if (seen.has(address)) throw refusal(`${address} is listed twice`);
    if (tokenHash && seen.has(tokenHash)) throw refusal(`${address} has the token of another entry`);
    if (!isOwnDomain(settings, address)) throw refusal(`set DOMAIN or EXTRA_DOMAINS to include ${domainOf(address)}`);
    if (localpartOf(address) === catchAllLocalpart(settings))
      throw refusal(`${address} is the catch-all account, IMAP_USER`);
    seen.add(address).add(tokenHash ?? address);
  }
  return entries;
}

/** Identities keep their tokens, and their dates, which decide how much old mail is theirs. */
export async function importIdentities({ sql }: Transaction, entries: ImportEntry[]): Promise<ImportOutcome> {
  const listed = sql`
    jsonb_to_recordset(${JSON.stringify(entries, Object.keys(entrySchema.shape))}::text::jsonb)
    as entry (address text, name text, "createdAt" timestamptz, "canNotifyUser" boolean, "pushContentTier" smallint,
      "tokenHash" text, scopes text[], "parentIdentity" text)`;

  const inserted = await sql<{ address: string }[]>`
    insert into identities (address, name, created_at, can_notify_user, push_content_tier, token_hash, scopes)
    select address, nullif(name, ''), "createdAt", coalesce("canNotifyUser", false), coalesce("pushContentTier", 1),
      "tokenHash", scopes
    from ${listed}
    order by "createdAt"
    on conflict do nothing
    returning address`;
  const imported = inserted.map((row) => row.address);

  const matching = await sql<{ address: string }[]>`
    select address from identities join ${listed} using (address) where token_hash is not distinct from "tokenHash"`;
  const asListed = matching.map((row) => row.address);
  // A namesake that was made here is somebody else, and gets no rights over the listed parent's children.
  await sql`
    update identities child set parent_id = parent.id
    from ${listed} join identities parent on parent.address = "parentIdentity"
    where child.address = entry.address and child.id <> parent.id
      and child.address = any(${imported}) and parent.address = any(${asListed})`;

  const [isNew, isAsListed] = [new Set(imported), new Set(asListed)];
  return {
    imported,
    unchanged: asListed.filter((address) => !isNew.has(address)),
    clashing: entries.map((entry) => entry.address).filter((address) => !isAsListed.has(address)),
  };
}

const refusal = (reason: string) => new StartupError(`Nothing was imported: ${reason}.`);
