import { spawnPostern } from '@postern/testing/command';
import { BASE_ENV } from '@postern/testing/postern';
import { misbehave } from '@postern/testing/receiver';
import { canRun } from '@postern/testing/services/can-run';
import { createDatabase } from '@postern/testing/services/postgres';
import { startRedis } from '@postern/testing/services/redis';
import { startWire } from '@postern/testing/services/wire';
import { startWebhookRig } from '@postern/testing/webhooks';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openQueue } from '../../platform/queue.ts';

const hasRedis = await canRun('redis');
const eventIds = (requests) => requests.map((request) => request.json().id);

async function start(options) {
  const rig = await startWebhookRig(options);
  onTestFinished(rig.stop);
  return rig;
}

describe.each(hasRedis ? ['PostgreSQL', 'Redis'] : ['PostgreSQL'])('with BullMQ on %s', (backend) => {
  async function queueEnv() {
    if (backend !== 'Redis') return {};
    const redis = await startRedis();
    onTestFinished(redis.stop);
    return { REDIS_URL: redis.url };
  }

  /** A worker process that gets `signal` in the middle of a backlog, and a second worker that takes over. */
  async function interrupt(signal: NodeJS.Signals) {
    const env = await queueEnv();
    const rig = await start({ roles: ['api'], env });
    const worker = spawnPostern(['worker'], {
      env: {
        ...BASE_ENV,
        ...env,
        DATABASE_URL: rig.ctx.settings.DATABASE_URL,
        WEBHOOKS_ENABLED: 'true',
        WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
        WEBHOOK_ALLOWED_PORTS: String(rig.receiver.port),
      },
    });
    onTestFinished(async () => void (await worker.stop('SIGKILL')));
    const hook = await rig.subscribe();
    hook.answer(async () => {
      if (hook.requests().length !== 50) return 200;
      process.kill(worker.pid, signal);
      return 500;
    });
    const ids = await hook.emit(200);
    await hook.received(50);
    await rig.another({ roles: ['worker'] });
    // Stands in for the seconds until the lease runs out. A frozen worker counts those itself, so it needs the real ones.
    if (signal === 'SIGKILL') await rig.ctx.sql`update endpoints set lease_until = now()`;
    return { rig, worker, hook, ids };
  }

  test('after SIGKILL another worker goes on, and nothing is lost', async () => {
    const { hook, ids } = await interrupt('SIGKILL');
    await hook.drained();
    expect([...new Set(eventIds(hook.requests()))]).toEqual(ids);
    expect(hook.requests().length).toBeLessThanOrEqual(250);
  });

  test('a worker that was frozen past its lease sends nothing more and changes nothing', async () => {
    const { worker, hook, ids } = await interrupt('SIGSTOP');
    await hook.received(51);
    await hook.drained();
    const sent = hook.requests().length;
    process.kill(worker.pid, 'SIGCONT');
    expect((await worker.stop()).code).toBe(0);
    expect([...new Set(eventIds(hook.requests()))]).toEqual(ids);
    expect(hook.requests()).toHaveLength(sent);
    expect(await hook.read()).toMatchObject({ pendingCount: 0, consecutiveFailures: 0 });
  });

  test('a worker that is asked to stop repeats nothing that succeeded', async () => {
    const { rig, worker, hook, ids } = await interrupt('SIGTERM');
    expect((await worker.finished).code).toBe(0);
    rig.clock.advance(10_000);
    await hook.drained();
    expect(eventIds(hook.requests()).sort()).toEqual([...ids, ids[49]].sort());
  });

  test('another process wakes the worker, and a queue that is paused and emptied loses nothing', async () => {
    const rig = await start({ roles: ['api'], env: await queueEnv() });
    await rig.another({ roles: ['worker'] });
    const hook = await rig.subscribe();
    // Holding the clock's timers back stops the sweeper.
    const { after } = rig.clock;
    const held = [];
    let holding = true;
    rig.clock.after = (ms, task) => after(ms, () => (holding && ms <= 1000 ? held.push(task) : task()));
    rig.clock.advance(1000);
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await hook.emit();
    await hook.drained();

    const queue = openQueue(rig.ctx, 'deliveries');
    await queue.pause();
    await queue.add('drain', { endpoints: ['nonsense'] });
    await rig.ctx.sql.notify('postern_drain', 'nonsense');
    await hook.emit();
    await queue.drain(true);
    holding = false;
    for (const task of held) task();
    await hook.drained();
    expect(hook.requests()).toHaveLength(2);
  });
});

test.runIf(hasRedis)('the queue stays bounded while no worker runs', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const rig = await start({ roles: ['api'], env: { REDIS_URL: redis.url } });
  const { address } = await rig.createIdentity();
  await rig.admin.post('/v1/webhooks', { url: rig.receiver.url, address, events: ['mail.received'] });
  const queue = openQueue(rig.ctx, 'deliveries');
  while ((await queue.getWaitingCount()) < 256) await rig.emit(address);
  for (let more = 0; more < 30; more++) await rig.emit(address);
  expect(await queue.getWaitingCount()).toBe(256);
});

test('a queue that was empty when it was analysed is still searched by key', async () => {
  const rig = await start({ roles: ['api'] });
  const { sql } = rig.ctx;
  const { address } = await rig.createIdentity();
  await rig.admin.post('/v1/webhooks', { url: rig.receiver.url, address, events: ['mail.received'] });
  await rig.emit(address, 500);
  await sql`delete from deliveries`;
  await sql`vacuum analyze deliveries`;
  const [, , plan] = await sql.unsafe(`
    set enable_bitmapscan = off;
    prepare finish as delete from deliveries where id = any($1::text::uuid[]);
    explain execute finish('{}')`);
  expect(JSON.stringify(plan)).toContain('using deliveries_pkey');
});

test.runIf(hasRedis)('deliveries go on while Redis is dead, and the server still stops', async () => {
  const redis = await startRedis();
  const rig = await start({ roles: ['api'], env: { REDIS_URL: redis.url } });
  await rig.another({ roles: ['worker'] });
  const hook = await rig.subscribe();
  await redis.kill();
  const ids = await hook.emit(3);
  expect(eventIds(await hook.received(3))).toEqual(ids);
});

test('when the database goes away in mid-backlog, sending stops, and resumes by itself', async () => {
  const database = await createDatabase();
  onTestFinished(database.drop);
  const url = new URL(database.url);
  const wire = await startWire(Number(url.port));
  onTestFinished(wire.close);
  url.port = String(wire.port);
  const rig = await start({ env: { DATABASE_URL: url.href, LOG_LEVEL: 'silent' } });
  const hook = await rig.subscribe();
  hook.answer(async () => {
    if (hook.requests().length === 50) await wire.close();
    return 200;
  });
  const ids = await hook.emit(500);
  await hook.received(50);
  await expect.poll(async () => (await rig.admin.get('/readyz')).status).toBe(503);
  expect(hook.requests().length).toBeLessThan(500);
  await wire.open();
  await expect.poll(() => new Set(eventIds(hook.requests())).size).toBe(500);
  expect([...new Set(eventIds(hook.requests()))]).toEqual(ids);
});

test('receivers that have timed out once hold two of the eight slots, and the others go past them', async () => {
  const rig = await start({ roles: ['api'] });
  const impatient = await rig.another({ roles: ['worker'], env: { WEBHOOK_DELIVERY_TIMEOUT_MS: '1000' } });
  const [healthy, ...hanging] = await Promise.all(Array.from({ length: 9 }, () => rig.subscribe()));
  for (const hook of hanging) hook.answer(misbehave.hang);
  await Promise.all(hanging.map((hook) => hook.emit()));
  for (const hook of hanging) expect(await hook.logged(1)).toMatchObject([{ outcome: 'retryable', reason: 'timeout' }]);
  await impatient.stop();

  await Promise.all(hanging.map((hook) => hook.emit(3)));
  const before = rig.receiver.requests.length;
  await rig.another({ roles: ['worker'], env: { WEBHOOK_DELIVERY_TIMEOUT_MS: '600000' } });
  await rig.receiver.waitFor(before + 2);
  await healthy.emit(20);
  await healthy.drained();
  expect(rig.receiver.requests.length - before).toBe(2 + 20);
});
