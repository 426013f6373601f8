import { randomUUID } from 'node:crypto';
import type { Answer } from '../client.ts';
import { oauthFlow } from '../oauth.ts';
import { ACTION } from '../tasks.ts';
import { createAgent, createDraft, manifestFor, register } from '../transfers.ts';
import type { WebhookRig } from '../webhooks.ts';

export const NTFY_URL = 'https://ntfy.example.org';
export const POLICY = { blockFrom: ['@blocked.example'] };

/** The body of a step that must work. */
export async function must(request: Promise<Answer>): Promise<Answer['body']> {
  const { status, body } = await request;
  if (status >= 300) throw new Error(`Setting up failed with ${status}: ${JSON.stringify(body)}`);
  return body;
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** What all estates on one server share. */
export async function openWorld(rig: WebhookRig) {
  const newDevice = async () => (await must(rig.admin.post('/v1/notify/devices', { publicUrl: NTFY_URL }))).id;
  return {
    rig,
    oauth: await oauthFlow(rig),
    /** The other end of the owner's mail and transfers. Its token is never tried. */
    bystander: await createAgent(rig, rig.receiver),
    newDevice,
    device: once(newDevice),
  };
}

/** An ordinary identity, and ways to give it one of everything. `new…` makes another; the rest are made once. */
export async function openEstate(world: Awaited<ReturnType<typeof openWorld>>, forAdmin: boolean) {
  const { rig, bystander } = world;
  const { admin, ctx, clock } = rig;
  const [owner, peer, delegate] = await Promise.all([
    rig.createIdentity({ canNotifyUser: true }),
    rig.createIdentity(),
    rig.createIdentity(),
  ]);
  const { address } = owner;
  const since = clock.now().toISOString();
  /** Stands in the owner's mail, tasks, webhooks and files. */
  const secret = `private${randomUUID().slice(0, 8)}`;
  const { did } = await must(owner.get('/v1/me'));
  const uuid: string = did.slice(-36);
  const [agent, delegation] = await Promise.all([
    must(register(owner, rig.receiver, uuid, manifestFor(did))),
    must(owner.post('/v1/delegations', { mailbox: address, grantee: delegate.address })),
    must(admin.put(`/v1/identities/${address}/policy`, POLICY)),
  ]);

  async function newMail() {
    const subject = `${secret} ${randomUUID()}`;
    const attachments = [{ filename: 'a.txt', content: btoa(secret) }];
    await must(
      bystander.post('/v1/send', { from: bystander.address, to: address, subject, text: secret, attachments }),
    );
    const { messages } = await must(owner.get(`/v1/messages?address=${address}&limit=200`));
    return messages.find((message: { subject: string }) => message.subject === subject) as {
      id: string;
      threadId: string;
      subject: string;
    };
  }
  const newTask = async (fields = {}): Promise<string> =>
    (await must(peer.post('/v1/tasks', { to: address, subject: 'Work', body: secret, ...fields }))).id;
  async function newLease() {
    const id = await newTask();
    return { id, leaseToken: (await must(owner.post(`/v1/tasks/${id}/claim`))).leaseToken as string };
  }
  const subscription = { url: 'https://hooks.test/in', address, events: ['transfer.downloaded'] };
  const newWebhook = async (by = owner.post, fields = {}): Promise<string> =>
    (await must(by('/v1/webhooks', { ...subscription, description: secret, ...fields }))).id;
  const newDraft = async (sender = owner) =>
    (await createDraft(sender, { 'a.txt': secret }, { title: secret })).replace('/v1/transfers/', '');
  async function newReceived() {
    const id = await newDraft(peer);
    await must(peer.post(`/v1/transfers/${id}/finalize`, { recipients: [did] }));
    return id;
  }
  const task = once(newTask);

  return {
    ...world,
    owner,
    peer,
    delegate,
    address,
    secret,
    since,
    uuid,
    subscription,
    agentUrls: { agent_url: agent.agent_url, agent_inbox_url: agent.agent_inbox_url },
    delegation: delegation.id as string,
    /** Only an admin key has to say whom it acts as. */
    from: forAdmin ? address : undefined,
    newMail,
    mail: once(newMail),
    newTask,
    task,
    subtask: once(async () => newTask({ parentTaskId: await task() })),
    newApproval: () =>
      newTask({
        kind: 'approval',
        approval: { action: ACTION, expiresAt: new Date(+clock.now() + 3e6).toISOString() },
      }),
    newLease,
    newWebhook,
    webhook: once(newWebhook),
    previewWebhook: once(() => newWebhook(admin.post, { contentScope: 'preview' })),
    newDraft,
    draft: once(newDraft),
    newReceived,
    received: once(newReceived),
    device: forAdmin ? world.newDevice : world.device,
    send: once(async (): Promise<string> => {
      const mail = { from: address, to: bystander.address, subject: secret, text: secret };
      return (await must(owner.post('/v1/send', mail))).id;
    }),
    delivery: once(async () => {
      const hook = await rig.subscribe({ events: ['mail.bounced'] }, owner);
      await hook.emit(1, { type: 'mail.bounced' });
      const [{ deliveryId, eventId }] = await hook.logged(1);
      return { id: hook.id, deliveryId, eventId };
    }),
    held: once(async (): Promise<string> => {
      await rig.deliver({ from: 'spam@blocked.example', to: address, subject: secret, text: secret });
      return (await must(admin.get(`/v1/quarantine?address=${address}`))).messages[0].id;
    }),
    grant: once(async (): Promise<string> => {
      await world.oauth.tokens(address);
      return (await must(admin.get(`/v1/oauth/grants?address=${address}`))).grants[0].id;
    }),
    async suppressed() {
      const gone = `${secret}@example.org`;
      await ctx.sql`
        insert into suppressions (address, reason, send_id, created_at) values (${gone}, '550', 'snd_0', ${clock.now()})`;
      return gone;
    },
  };
}

export type Estate = Awaited<ReturnType<typeof openEstate>>;
