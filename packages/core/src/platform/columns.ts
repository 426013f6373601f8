import { sql } from 'drizzle-orm';
import { bigint, customType, type PgColumn, timestamp } from 'drizzle-orm/pg-core';

export const int8 = () => bigint({ mode: 'number' });

export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });

/**
 * A condition that every row meets, but that keeps an index from queries which do not name its first column. If the
 * table was empty when last analysed, the planner would read all of such an index to find a row by its last column.
 */
export const onlyBy = (first: PgColumn) => sql`${first} is not null`;
