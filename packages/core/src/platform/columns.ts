import { bigint, customType, timestamp } from 'drizzle-orm/pg-core';

export const int8 = () => bigint({ mode: 'number' });

export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });
