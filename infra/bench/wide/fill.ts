import { mailbox, mailHead, prose, seededRandom } from '../rig/corpus.ts';
import { copyRows, seedMail, seedTasks, timeOfCopy } from '../rig/seed.ts';
import { delivery, send, sentTransfer } from './props.ts';
import { BOX, type World } from './world.ts';

const SPREAD = `${BOX.plain} + n / 10 % 200`;

/**
 * Seeds `mails` short mails: four in ten in one mailbox, one in ten in one conversation, and the rest in 200 mailboxes.
 * Tasks, sends, notifications, audit rows and attempts number a tenth of that each; identities, and what they own, a hundredth.
 */
export async function fill(world: World, mails: number): Promise<void> {
  const { server } = world;
  const { sql } = server;
  const random = seededRandom(3);
  const code = (serial: number) => (serial % 10 === 7 ? `Your verification code is ${100_000 + serial}\r\n` : '');
  await seedMail(server, {
    count: mails,
    mail: (serial, to) => `${mailHead(serial, to, `Note ${serial}`)}${code(serial)}${prose(random, 300)}\r\n`,
    templateBox: BOX.template,
    box: `case when n % 10 = 0 then ${BOX.thread} when n % 10 < 5 then ${BOX.huge} else ${SPREAD} end`,
    inThread: 'n % 10 = 0',
  });
  const [many, some] = [Math.ceil(mails / 10), Math.ceil(mails / 100)];
  await seedTasks(server, many, 200);

  await send(world);
  await delivery(world);
  await sentTransfer(world);
  await world.oauth.tokens(mailbox(BOX.peer));
  await world.admin.createDelegation({ mailbox: mailbox(BOX.plain), grantee: mailbox(BOX.peer) });

  const owner = `case when n % 2 = 0 then ${BOX.huge} else ${SPREAD} end`;
  const time = timeOfCopy(many);
  await copyRows(sql, 'sends', many, {
    id: `'snd_' || md5(n::text)`,
    identity_id: `box(${owner})`,
    from_address: `box_address(${owner})`,
    message_id: `'<' || n || '@agents.test>'`,
    sent_at: time,
  });
  const note = { identity_id: `box(${owner})`, topic: 'null', push_due_at: 'null', created_at: time };
  await copyRows(sql, 'notifications', many, note);
  await copyRows(sql, 'audit_events', many, { address: `box_address(${owner})`, ts: time, flood_key: 'null' });
  await copyRows(sql, 'attempts', many, {
    delivery_id: `(lpad(to_hex(n), 12, '0') || left(md5(n::text), 20))::uuid`,
    at: time,
  });

  const [last] = await sql`select max(id) as id from identities`;
  const extra = `${last?.id} + 1 + n`;
  await copyRows(sql, 'identities', some, {
    uuid: 'gen_random_uuid()',
    address: `'seed' || n || '@agents.test'`,
    token_hash: 'md5(n::text)',
  });
  await copyRows(sql, 'delegations', some, { id: `'delg_' || n`, mailbox_id: extra, grantee_id: `box(${SPREAD})` });
  await copyRows(sql, 'oauth_grants', some, { id: `'grant_' || n`, identity_id: extra });
  await copyRows(sql, 'oauth_tokens', some, { hash: 'md5(n::text)', grant_id: `'grant_' || n` });
  await copyRows(sql, 'mail_policies', some, { identity_id: extra });
  await copyRows(sql, 'endpoints', some, {
    public_id: `'whk_' || n`,
    identity_id: extra,
    address: `'seed' || n || '@agents.test'`,
  });
  await copyRows(sql, 'transfers', some, { id: `'tr_' || n`, sender_id: extra });
  await copyRows(sql, 'transfer_files', some, { id: `'file_' || n`, transfer_id: `'tr_' || n`, sender_id: extra });
  await copyRows(sql, 'transfer_recipients', some, { transfer_id: `'tr_' || n`, identity_id: 'null' });
}
