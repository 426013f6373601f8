import { createDatabase } from '@postern/testing/services/postgres';
import { expect, onTestFinished, test } from 'vitest';
import { runFuzz } from './run.ts';

test('no generated input gets a server error or goes unanswered', { timeout: 180_000 }, async () => {
  const database = await createDatabase();
  onTestFinished(database.drop);
  const { problems, targets, neverSucceeded } = await runFuzz({ databaseUrl: database.url, seed: 1, rounds: 1 });
  expect(problems).toEqual([]);
  // Input that never got past validation would prove little.
  expect(neverSucceeded.length).toBeLessThan(targets / 3);
});
