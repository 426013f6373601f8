import { canRun } from '@postern/testing/services/can-run';
import { describe, expect, test } from 'vitest';
import { BACKENDS } from './cluster.ts';
import { runChaos } from './run.ts';

const hasServices = (await canRun('postgres')) && (await canRun('redis')) && (await canRun('dovecot'));

describe.runIf(hasServices)('a fault run', { timeout: 240_000 }, () => {
  test.each(BACKENDS)('keeps every guarantee through one fault of each kind, on %s', async (backend) => {
    const { problems, rounds, acknowledged } = await runChaos({ backend, seed: 1, together: 5 });
    expect(problems).toEqual([]);
    expect(rounds.flatMap(({ faults }) => faults)).toHaveLength(backend === 'redis' ? 10 : 8);
    for (const { count } of acknowledged) expect(count).toBeGreaterThan(3);
  });

  test('reports a lost mail, a lost delivery and an event that readers passed over', async () => {
    const { problems } = await runChaos({ backend: 'postgres', seed: 1, faults: 0, sabotage: true, patienceMs: 3000 });
    for (const expected of [
      /the mail chaos-smtp-\w+ is stored 0 times/,
      /neither delivered to v1 nor dead-lettered/,
      /the stream on api 1 missed/,
      /the "since" reader of events missed/,
    ]) {
      expect(problems).toContainEqual(expect.stringMatching(expected));
    }
  });
});
