import { randomBytes, randomUUID } from 'node:crypto';
import type { Input, Operations } from '@postern/sdk/operations.gen';
import { mailbox, wordOfRank } from '../rig/corpus.ts';
import * as make from './props.ts';
import { daysAgo, HUGE, LETTER, once, PEER, PLAIN, TASK } from './props.ts';
import { BOX, PHONE_URL, type World } from './world.ts';

/** An operation's input, and in `as` the mailbox that calls, when it is not the admin. */
type Call<Fields> = Fields & { as?: number };
export type Sample<Fields = object> = Call<Fields> | ((world: World) => Call<Fields> | Promise<Call<Fields>>);

const hook = once(make.webhook);
const delivered = once(make.delivery);
const bigMail = once((world) => make.mail(world, 'large'));
const busiestHook = once(async ({ server }) => {
  const [row] = await server.sql`
    select public_id from endpoints where id = (select endpoint_id from attempts group by 1 order by count(*) desc limit 1)`;
  return { id: row?.public_id as string };
});
const longThread = once(async ({ admin }) => {
  const address = mailbox(BOX.thread);
  return { address, id: (await admin.listThreads({ address })).threads[0]?.id ?? '' };
});
const family = once(async (world) => {
  const { id } = await make.task(world);
  for (let child = 0; child < 50; child++) await world.admin.createTask({ ...TASK, parentTaskId: id });
  return { id };
});
const registration = async (world: World) => ({ as: BOX.plain, ...(await world.manifestOf(world.box(BOX.plain))) });
const attachment = { filename: 'data.bin', content: randomBytes(500_000).toString('base64') };
const hookOnHuge = once((world) => make.webhook(world, HUGE));

/** Sample calls of every JSON operation, by name. A function makes a fresh one for each call. */
export const SAMPLES: { [Id in keyof Operations]?: Record<string, Sample<Input<Id>>> } = {
  createIdentity: { small: {} },
  listIdentities: { small: { limit: 10 }, large: { limit: 1000 }, 'by name': { q: 'box77', limit: 10 } },
  rotateToken: { small: make.identity },
  deleteIdentity: { small: make.identity },
  getPushTier: { small: { address: HUGE } },
  setPushTier: { small: { address: HUGE, pushContentTier: 1 } },
  getPolicy: { small: { address: HUGE } },
  setPolicy: {
    small: { address: mailbox(BOX.plain + 1), blockFrom: ['@spam.example'] },
    large: { address: mailbox(BOX.plain + 1), blockFrom: Array.from({ length: 100 }, (_, n) => `@spam${n}.example`) },
  },

  listMessages: {
    small: { address: PLAIN, limit: 10 },
    large: { address: HUGE, limit: 200 },
    'since days ago': { address: HUGE, since: daysAgo(5) },
    'since an hour ago': { address: HUGE, since: daysAgo(1 / 24) },
    'since long ago': { address: HUGE, since: daysAgo(100) },
    'none unseen': { address: HUGE, unseen: true },
    'no code': { address: HUGE, hasOtp: true },
    'unknown sender': { address: HUGE, from: 'nobody@elsewhere.example' },
    'usual sender': { address: HUGE, from: '@example.org' },
    'common words': { address: HUGE, q: 'the your' },
    'absent word': { address: HUGE, q: `${wordOfRank(49_999)}x` },
  },
  getMessage: { small: once(make.mail), large: bigMail },
  deleteMessage: { small: make.mail },
  markSeen: { small: make.mail },
  waitForMessage: {
    small: async (world) => ({ address: (await make.mail(world)).address }),
    'since days ago': { address: HUGE, since: daysAgo(5) },
  },
  listThreads: {
    small: { address: PLAIN, limit: 10 },
    large: { address: HUGE, limit: 200 },
    'one long thread': { address: mailbox(BOX.thread) },
  },
  getThread: { small: once(make.mail), 'one long thread': longThread },
  listQuarantine: { small: {}, 'of a mailbox': { address: HUGE }, unrouted: { unrouted: true } },
  getQuarantined: { small: once(make.quarantined) },
  releaseMessage: { small: make.quarantined },
  listEvents: {
    small: { address: PLAIN, limit: 10 },
    large: { limit: 200 },
    'since days ago': { since: daysAgo(5) },
    'rare type': { types: ['mail.bounced'] },
    'rare type of a mailbox': { address: HUGE, types: ['mail.bounced', 'transfer.downloaded'] },
  },

  sendMail: {
    small: LETTER,
    local: { ...LETTER, to: [PEER] },
    large: (world) => ({ ...LETTER, text: world.text(60_000), attachments: [attachment] }),
  },
  replyToMessage: { small: async (world) => ({ ...(await make.mail(world)), text: 'Thanks.' }) },
  forwardMessage: { large: async (world) => ({ ...(await bigMail(world)), to: LETTER.to }) },
  listSends: { small: { address: PEER, limit: 10 }, large: { address: HUGE, limit: 200 }, all: {} },
  getSend: { small: once(make.send) },
  listSuppressions: { small: {} },
  clearSuppression: {
    async small({ server }) {
      const address = `${randomUUID()}@outside.test`;
      await server.sql`insert into suppressions (address, reason, send_id, created_at) values (${address}, '550', '', now())`;
      return { address };
    },
  },

  createWebhook: { small: (world) => ({ url: world.hookUrl, address: mailbox(BOX.guarded), events: ['mail.sent'] }) },
  listWebhooks: { small: { address: mailbox(BOX.template) } },
  getWebhook: { small: busiestHook },
  updateWebhook: { small: async (world) => ({ ...(await hook(world)), description: randomUUID() }) },
  deleteWebhook: { small: make.webhook },
  getWebhookSecret: { small: hook },
  rotateWebhookSecret: { small: make.webhook },
  testWebhook: { small: hook },
  disableWebhook: { small: make.webhook },
  enableWebhook: {
    async small(world) {
      const made = await make.webhook(world);
      await world.admin.disableWebhook(made);
      return made;
    },
  },
  listWebhookDeliveries: { small: hook, large: async (world) => ({ ...(await busiestHook(world)), limit: 100 }) },
  listEventDeliveries: { small: async (world) => ({ eventId: (await delivered(world)).eventId }) },
  getDelivery: { small: async (world) => ({ deliveryId: (await delivered(world)).deliveryId }) },
  redeliver: { small: async (world) => ({ deliveryId: (await delivered(world)).deliveryId }) },
  listDeadLetters: { small: {} },
  replayWebhook: {
    small: async (world) => ({ ...(await hookOnHuge(world)), since: daysAgo(0), only: 'missing', dryRun: true }),
  },

  createTask: { small: TASK, large: (world) => ({ ...TASK, body: world.text(60_000) }) },
  listTasks: {
    small: { as: BOX.plain, limit: 10 },
    large: { as: BOX.huge, limit: 200 },
    'rare state': { state: 'failed', limit: 50 },
  },
  getTask: { small: once(make.task) },
  updateTask: {
    small: async (world) => ({ ...(await make.task(world)), from: PEER, state: 'completed' }),
    large: async (world) => ({
      ...(await make.task(world)),
      from: PEER,
      state: 'completed',
      result: { text: world.text(60_000) },
    }),
  },
  decideTask: { small: async (world) => ({ ...(await make.approval(world)), as: BOX.peer, decision: 'approved' }) },
  listTaskChildren: { large: family },
  claimTask: { small: async (world) => ({ ...(await make.task(world)), as: BOX.peer }) },
  claimNextTask: { small: (world) => make.task(world).then(() => ({ as: BOX.peer })) },
  renewTaskLease: { small: make.lease },
  releaseTask: { small: make.lease },
  claimLostTask: {
    async small(world) {
      const { id } = await make.lease(world);
      await world.server
        .sql`update tasks set claimed_at = ${daysAgo(1)}, first_claimed_at = ${daysAgo(1)} where id = ${id}`;
      return { id };
    },
  },

  notify: { small: { target: 'user', title: 'Done', message: 'The report is ready.' } },
  listNotifications: { small: { as: BOX.plain, limit: 10 }, large: { as: BOX.huge, since: 'all', limit: 1000 } },
  verifyNotifications: { small: {} },
  createDevice: { small: { publicUrl: PHONE_URL } },
  listDevices: { small: {} },
  deleteDevice: { small: make.device },

  createDelegation: { small: async (world) => ({ mailbox: HUGE, grantee: (await make.identity(world)).address }) },
  listDelegations: { small: { as: BOX.peer }, 'of a mailbox': { mailbox: PLAIN } },
  getDelegation: { small: once(make.delegation) },
  revokeDelegation: { small: make.delegation },
  listAuditEvents: {
    small: { address: PEER, limit: 10 },
    large: { limit: 1000 },
    'rare outcome of an address': { address: HUGE, outcome: 'error' },
  },
  listGrants: { small: { address: PEER }, large: { limit: 200 } },
  revokeGrant: {
    async small({ oauth, admin }) {
      await oauth.tokens(PLAIN);
      return { id: (await admin.listGrants({ address: PLAIN })).grants[0]?.id ?? '' };
    },
  },

  getOverview: { small: {} },
  getTraffic: { small: { range: '1h' }, large: { range: '30d' } },
  listAllMail: { small: { limit: 10 }, large: { limit: 200 } },
  getTrail: {
    'of a mail': once(async (world) => ({ id: (await make.mail(world)).id })),
    'of a task': once(make.task),
    'of an address': { id: HUGE },
    'of a Message-ID': { id: '<501@seed.example>' },
  },

  getMe: { small: { as: BOX.peer } },
  registerAgent: { small: registration },
  unregisterAgent: {
    async small(world) {
      const { as, ...urls } = await registration(world);
      await world.box(as).registerAgent(urls);
      return { as };
    },
  },
  rotateAgentSecret: { small: { as: BOX.peer } },
  getAgent: { small: (world) => ({ uuid: world.peerDid.slice(-36) }) },
  listAgents: { small: {} },
  createTransfer: { small: { as: BOX.huge, title: 'Report' } },
  listTransfers: { small: { as: BOX.peer, limit: 10 }, large: { limit: 200 } },
  getTransfer: { small: once(make.sentTransfer) },
  revokeTransfer: { small: make.sentTransfer },
  finalizeTransfer: {
    small: async (world) => ({ ...(await make.draft(world)), as: BOX.huge, recipients: [world.peerDid] }),
  },
};
