import { startPostern } from '@postern/testing/postern';
import { startWire } from '@postern/testing/services/wire';
import { expect, onTestFinished, test } from 'vitest';
import { publish } from '../delivery/publish.ts';
import { LOCKS } from './locks.ts';
import { transaction } from './transaction.ts';

test('a process that stalls in the middle of a large commit loses its locks, and others commit again', async () => {
  // The blocked commits fill the pool: the cure must not need the pool.
  const postern = await startPostern({ roles: ['api'], env: { DATABASE_POOL_SIZE: '2' } });
  onTestFinished(postern.stop);
  const url = new URL(postern.ctx.settings.DATABASE_URL);
  const wire = await startWire(Number(url.port));
  onTestFinished(wire.close);
  url.port = String(wire.port);
  const stalling = await postern.another({ roles: [], env: { DATABASE_URL: url.href, LOG_LEVEL: 'silent' } });
  const commit = ({ ctx }, padding: string) =>
    transaction(ctx, async (tx) => publish(tx, { type: 'mail.sent', identity: null, data: { padding } }));
  await commit(stalling, 'before');

  // While the commit waits for the event log's lock, the rest of it is still on its way.
  await transaction(postern.ctx, async ({ sql }) => {
    await sql`select pg_advisory_xact_lock(${LOCKS.eventLog})`;
    commit(stalling, 'x'.repeat(32 * 2 ** 20)).catch(() => {});
    const waiting = () => sql`select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))`;
    await expect.poll(async () => (await waiting()).count).toBeGreaterThan(0);
    wire.stallConnections();
  });

  await Promise.all([commit(postern, 'after'), commit(postern, 'after')]);
  const { events } = (await postern.admin.get('/v1/events')).body;
  expect(events.map(({ data }) => data.padding.slice(0, 6))).toEqual(['before', 'after', 'after']);
}, 40_000);
