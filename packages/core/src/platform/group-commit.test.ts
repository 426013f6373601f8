import { startPostern } from '@postern/testing/postern';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { groupCommit } from './group-commit.ts';

let postern;
beforeAll(async () => {
  postern = await startPostern({ roles: [] });
});
afterAll(() => postern.stop());

// Time stands still, so a group that waits goes on only when it is complete or the test moves the clock.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function recordGroups() {
  const groups: string[] = [];
  const store = groupCommit(postern.ctx, 100, async (_tx, items) => {
    groups.push(items.join(''));
    return items;
  });
  return { groups, store };
}

test('a lone caller never waits', async () => {
  const { groups, store } = recordGroups();
  for (const item of 'abc') await store(item);
  expect(groups).toEqual(['a', 'b', 'c']);
});

test('callers that come back one by one after a busy commit share the next', async () => {
  const { groups, store } = recordGroups();
  const [first, ...others] = [...'abc'].map(store);
  await first;
  await postern.ctx.sql`select`;
  await Promise.all([...others, store('d')]);
  expect(groups).toEqual(['a', 'bcd']);
});

test('a group goes on without a caller that stays away, and later nobody waits for it', async () => {
  const { groups, store } = recordGroups();
  const [first, second] = [...'ab'].map(store);
  await first;
  await postern.ctx.sql`select`;
  expect(groups).toEqual(['a']);
  vi.advanceTimersByTime(4);
  await second;
  await store('c');
  expect(groups).toEqual(['a', 'b', 'c']);
});
