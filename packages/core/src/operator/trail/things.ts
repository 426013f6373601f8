import { z } from 'zod';
import { isLive } from '../../identities/find.ts';
import { timeSchema } from '../../operations/schemas.ts';
import type { Context } from '../../platform/context.ts';
import type { Fragment } from '../../platform/database.ts';

export const thingSchema = z
  .object({
    kind: z.enum(['mail', 'task', 'send', 'transfer', 'identity', 'webhook']),
    id: z.string(),
    address: z.string().nullable().describe('Whose it is. Null for mail that reached nobody.'),
    title: z.string(),
    state: z.string().nullable().describe("A mail's folder, or a task's or webhook's state."),
    at: timeSchema,
  })
  .meta({ id: 'TrailThing' });

export type Thing = Omit<z.input<typeof thingSchema>, 'at'> & {
  at: Date;
  identityId: number;
  /** The ids of things that belong to the same story. */
  related: string[];
};

/** The identity that asks; undefined for an admin. */
export type Viewer = number | undefined;

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const MOST_THINGS = 50;

/** One look-up for each kind of thing. Each takes a condition, and adds what the viewer may see. */
function lookUps({ sql, clock }: Context, viewer: Viewer) {
  const only = (condition: (id: number) => Fragment) => (viewer === undefined ? sql`true` : condition(viewer));
  const addressOf = (id: Fragment) => sql`(select address from identities where identities.id = ${id})`;
  const rows = (query: Fragment) => sql<Thing[]>`${query} limit ${MOST_THINGS}`;
  return {
    mail: (where: Fragment) =>
      rows(sql`
        select 'mail' as kind, m.id::text, address, subject as title, folder as state, received_at as at, identity_id,
          array_remove(array[task_id::text,
            (select id from sends where message_id = m.message_id and copy_id = m.id limit 1)], null) as related
        from messages m left join identities on identities.id = identity_id
        where ${where} and (address is not null or identity_id = 0)
          and ${only((id) => sql`identity_id = ${id} and folder <> 'quarantine'`)}`),
    task: (id: string) =>
      rows(sql`
        select 'task' as kind, id::text, to_address as address, subject as title, state, created_at as at,
          to_id as identity_id, array(select sends.id from sends where approval_task_id = tasks.id) as related
        from tasks where id = ${id} and ${only((me) => sql`${me} in (from_id, to_id)`)}`),
    send: (where: Fragment) =>
      rows(sql`
        select 'send' as kind, id, from_address as address, subject as title, null as state, sent_at as at, identity_id,
          array_remove(array[copy_id::text, approval_task_id::text], null) as related
        from sends where ${where} and ${only((id) => sql`identity_id = ${id}`)}`),
    transfer: (id: string) =>
      rows(sql`
        select 'transfer' as kind, id, ${addressOf(sql`sender_id`)} as address, coalesce(title, '') as title, null as state,
          created_at as at, sender_id as identity_id, '{}'::text[] as related
        from transfers where id = ${id} and ${only(
          (me) => sql`(sender_id = ${me}
            or exists (select from transfer_recipients where transfer_id = transfers.id and identity_id = ${me}))`,
        )}`),
    identity: (where: Fragment) =>
      rows(sql`
        select 'identity' as kind, address as id, address, coalesce(name, '') as title, null as state, created_at as at,
          id as identity_id, '{}'::text[] as related
        from identities where ${where} and ${isLive(sql, clock.now())} and ${only((id) => sql`id = ${id}`)}`),
    webhook: (id: string) =>
      rows(sql`
        select 'webhook' as kind, public_id as id, address, url as title, state, created_at as at, identity_id,
          '{}'::text[] as related
        from endpoints where public_id = ${id} and state <> 'deleted' and ${only((me) => sql`identity_id = ${me}`)}`),
  };
}

/** Whatever the text names, by its shape: an id, an address, a DID or a Message-ID. */
export async function findThings(ctx: Context, viewer: Viewer, text: string): Promise<Thing[]> {
  const { sql } = ctx;
  const find = lookUps(ctx, viewer);
  const id = text.toLowerCase();
  if (/^\d{1,15}$/.test(id)) return find.mail(sql`m.id = ${Number(id)}`);
  if (id.startsWith('snd_') && !id.includes('@')) return find.send(sql`id = ${id}`);
  if (/^trf_\w+$/.test(id)) return find.transfer(id);
  if (/^whk_\w+$/.test(id)) return find.webhook(id);

  const uuid = id.replace(/^agent:.*\/u\//, '');
  if (UUID.test(uuid)) return (await Promise.all([find.task(uuid), find.identity(sql`uuid = ${uuid}`)])).flat();
  if (id.startsWith('did:')) return find.identity(sql`id = (select identity_id from agents where web_did = ${text})`);
  if (!id.includes('@')) return [];

  const owner = await find.identity(sql`address = ${id.replace(/^<|>$/g, '')}`);
  if (owner.length > 0) return owner;
  const messageId = `<${text.replace(/^<|>$/g, '')}>`;
  const [mail, sends] = await Promise.all([
    find.mail(sql`m.message_id = ${messageId} and m.id = any(array(
      select id from messages where hashtextextended(message_id, 0) = hashtextextended(${messageId}, 0)
        ${viewer === undefined ? sql`` : sql`and identity_id + 0 = ${viewer}`}))`),
    find.send(sql`message_id = ${messageId}`),
  ]);
  return [...sends, ...mail];
}
