// npm run fuzz [-- --rounds 50 --seed 1]. Everything runs on loopback.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { startPostgres } from '@postern/testing/services/postgres';
import { runFuzz } from './run.ts';

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '20' }, seed: { type: 'string', default: String(randomInt(1e6)) } },
});
const [rounds, seed] = [Number(values.rounds), Number(values.seed)];
if (!(Number.isInteger(rounds) && rounds > 0 && Number.isInteger(seed))) {
  console.error('Usage: npm run fuzz -- [--rounds 20] [--seed N]');
  process.exit(2);
}

console.log(`${rounds} rounds, seed ${seed}`);
const postgres = await startPostgres({ fsync: 'off' });
const { problems, requests, targets, neverSucceeded } = await runFuzz({
  databaseUrl: postgres.url,
  seed,
  rounds,
}).finally(postgres.stop);
console.log(
  `${requests} requests to ${targets} routes and tools. Always refused: ${neverSucceeded.join(', ') || 'none'}.`,
);
for (const problem of problems) console.log(`- ${problem}`);
console.log(`${problems.length} problems.`);
process.exitCode = problems.length > 0 ? 1 : 0;
