/** Makes the things that sample calls act on. None of this is timed. */
import { mailbox } from '../rig/corpus.ts';
import { BOX, PHONE_URL, type World } from './world.ts';

export const HUGE = mailbox(BOX.huge);
export const PEER = mailbox(BOX.peer);
export const PLAIN = mailbox(BOX.plain);
export const LETTER = { from: HUGE, to: ['someone@outside.test'], subject: 'Hello', text: 'A short note.' };
export const TASK = { from: HUGE, to: PEER, subject: 'Check this', body: 'Is it right?' };

export const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
export const idOf = async (made: Promise<{ id: string }>) => ({ id: (await made).id });

export const identity = async (world: World) => ({ address: (await world.admin.createIdentity()).address });
export const send = (world: World) => idOf(world.admin.sendMail(LETTER));
export const task = (world: World) => idOf(world.admin.createTask(TASK));
export const device = (world: World) => idOf(world.admin.createDevice({ publicUrl: PHONE_URL }));
export const quarantined = async (world: World) => ({ id: await world.receive(BOX.guarded) });
export const mail = async (world: World, size?: 'large') => ({
  id: await world.receive(BOX.huge, size),
  address: HUGE,
});

export const delegation = async (world: World) =>
  idOf(world.admin.createDelegation({ mailbox: HUGE, grantee: (await identity(world)).address }));

export const webhook = (world: World, address = mailbox(BOX.guarded)) =>
  idOf(world.admin.createWebhook({ url: world.hookUrl, address, events: ['mail.received'] }));

/** A mail's event, once a webhook has taken it. */
export async function delivery(world: World) {
  const { id } = await webhook(world, mailbox(BOX.template));
  await world.receive(BOX.template);
  for (let tries = 0; tries < 5000; tries++) {
    const { deliveries } = await world.admin.listWebhookDeliveries({ id });
    const done = deliveries.find(({ type }) => type === 'mail.received');
    if (done) return { deliveryId: done.deliveryId, eventId: done.eventId };
  }
  throw new Error('The webhook was not delivered');
}

export async function lease(world: World) {
  const { id } = await task(world);
  return { id, from: PEER, leaseToken: (await world.admin.claimTask({ id, from: PEER })).leaseToken };
}

export function approval(world: World) {
  const action = { type: 'tool', name: 'deploy', arguments: { to: 'staging' } };
  return idOf(world.admin.createTask({ ...TASK, kind: 'approval', approval: { action, expiresAt: daysAgo(-1) } }));
}

export async function draft(world: World) {
  const sender = world.box(BOX.huge);
  const { id } = await sender.createTransfer({ title: 'Report' });
  await sender.uploadTransferFile({ id, name: 'report.txt' }, world.text(1000));
  return { id };
}

export const sentTransfer = async (world: World) =>
  idOf(world.box(BOX.huge).finalizeTransfer({ ...(await draft(world)), recipients: [world.peerDid] }));

/** For a thing that calls only read, so one will do. */
export function once<Made>(make: (world: World) => Promise<Made>): (world: World) => Promise<Made> {
  const made = new WeakMap<World, Promise<Made>>();
  return (world) => {
    const thing = made.get(world) ?? make(world);
    made.set(world, thing);
    return thing;
  };
}
