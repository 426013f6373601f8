import type { Purge } from '../platform/retention.ts';
import { belongsToEvent } from './delivery-id.ts';

/** The delivery log, dead letters included. An endpoint with nothing old costs one index probe. */
export const purgeAttempts: Purge = async ({ sql }, cutoff, limit) => {
  const purged = await sql`
    delete from attempts where ctid = any(array(
      select old.ctid from (
        select id from endpoints
        where (select at from attempts where endpoint_id = endpoints.id order by id limit 1) < ${cutoff} offset 0
      ) aged, lateral (select ctid, at from attempts where endpoint_id = aged.id order by id limit ${limit}) old
      where old.at < ${cutoff} limit ${limit}))`;
  return purged.count;
};

export const purgeDeletedEndpoints: Purge = async ({ sql }, cutoff, limit) => {
  const purged = await sql`
    delete from endpoints where id in (
      select id from endpoints where state = 'deleted' and updated_at < ${cutoff}
        and not exists (select from attempts where endpoint_id = endpoints.id offset 0)
        and not exists (select from deliveries where endpoint_id = endpoints.id offset 0)
      limit ${limit})`;
  return purged.count;
};

/** Old events, except those that a pending delivery still needs. */
export const purgeEvents: Purge = async ({ sql }, cutoff, limit) => {
  const purged = await sql`
    delete from events where created_at < ${cutoff} and seq = any(array(
      select seq from events
      where not exists (select from deliveries where id ${belongsToEvent(sql, sql`events.seq`)} offset 0)
      order by seq limit ${limit}))`;
  return purged.count;
};
