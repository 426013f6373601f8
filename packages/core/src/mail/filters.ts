import { z } from 'zod';
import type { Fragment, Sql } from '../platform/database.ts';
import { foldCase } from './mailbox.ts';

export const senderSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@]*@[^\s@]+$/, 'must be an address or @domain')
  .describe("The sender's exact address, or `@domain`. Display names never match.");

export interface MailFilters {
  from?: string;
  fromContains?: string;
  subjectContains?: string;
  unseen?: boolean;
  hasOtp?: boolean;
  otpKind?: 'code' | 'link';
  authenticated?: boolean;
}

/** A condition on `messages m` for each filter given, by the filter's name. */
export function conditionsOf(sql: Sql, filters: MailFilters): [name: keyof MailFilters, condition: Fragment][] {
  const { from, fromContains, subjectContains, unseen, hasOtp, otpKind, authenticated } = filters;
  const conditions: ReturnType<typeof conditionsOf> = [];
  if (from?.startsWith('@')) conditions.push(['from', sql`right(m.from_address, length(${from})) = ${from}`]);
  else if (from) conditions.push(['from', sql`m.from_address = ${from}`]);
  if (fromContains) conditions.push(['fromContains', sql`strpos(m.from_folded, ${foldCase(fromContains)}) > 0`]);
  if (subjectContains) {
    conditions.push(['subjectContains', sql`strpos(m.subject_folded, ${foldCase(subjectContains)}) > 0`]);
  }
  if (unseen !== undefined) conditions.push(['unseen', unseen ? sql`not m.seen` : sql`m.seen`]);
  if (hasOtp !== undefined) conditions.push(['hasOtp', hasOtp ? sql`m.has_otp` : sql`not m.has_otp`]);
  if (otpKind) {
    const found = sql`select json_array_length(details -> 'otp' -> ${`${otpKind}s`}::text) from mail_contents where id = m.content_id`;
    conditions.push(['otpKind', sql`m.has_otp and (${found}) > 0`]);
  }
  if (authenticated !== undefined) conditions.push(['authenticated', sql`m.authenticated = ${authenticated}`]);
  return conditions;
}

/** `and …` for each filter given. */
export const matching = (sql: Sql, filters: MailFilters): Fragment =>
  conditionsOf(sql, filters).reduce((all, [, condition]) => sql`${all} and ${condition}`, sql``);
