// npm run chaos [-- --backend redis --faults 200 --seed 1]. Everything runs on loopback.
import { randomInt } from 'node:crypto';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { BACKENDS } from './cluster.ts';
import { type ChaosResult, runChaos } from './run.ts';

const USAGE = 'Usage: npm run chaos -- [--backend redis|postgres] [--faults 20] [--together 1] [--seed N] [--sabotage]';
const whole = (least: number) => z.coerce.number().int().min(least);
const optionsSchema = z.strictObject({
  backend: z.enum(BACKENDS).optional(),
  faults: whole(0).default(20),
  together: whole(1).default(1),
  seed: whole(0).default(randomInt(1e6)),
  sabotage: z.boolean().optional(),
});

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  options: { backend: text, faults: text, together: text, seed: text },
  strict: false,
});
const { data: options } = optionsSchema.safeParse({ ...values });
if (!options || positionals.length > 0) {
  console.error(USAGE);
  process.exit(2);
}

const seconds = (ms = 0) => `${(ms / 1000).toFixed(1)} s`;

function printSummary({ rounds, acknowledged, events, deadLetters, destinations }: ChaosResult): void {
  console.log('\n| Fault | Times | Resumed, median | Slowest |\n|---|---|---|---|');
  for (const name of [...new Set(rounds.flatMap(({ faults }) => faults))].sort()) {
    const times = rounds.filter(({ faults }) => faults.includes(name)).map(({ resumedMs }) => resumedMs);
    times.sort((a, b) => a - b);
    console.log(`| ${name} | ${times.length} | ${seconds(times[times.length >> 1])} | ${seconds(times.at(-1))} |`);
  }
  console.log(`\nAcknowledged: ${acknowledged.map(({ kind, count }) => `${count} ${kind}`).join(', ')}`);
  console.log(`Events: ${events}. Dead letters: ${deadLetters}.`);
  for (const { name, deliveries, duplicates } of destinations) {
    console.log(`At ${name}: ${deliveries} deliveries, ${duplicates} duplicates`);
  }
}

console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}, seed ${options.seed}`);
for (const backend of options.backend ? [options.backend] : BACKENDS) {
  console.log(`\n${options.faults} faults with the queues on ${backend}`);
  const result = await runChaos({
    ...options,
    backend,
    onRound: ({ faults, resumedMs, slowest }) =>
      console.log(`${faults.join(' + ')}: resumed in ${seconds(resumedMs)} (last: ${slowest})`),
  });
  printSummary(result);
  if (result.problems.length === 0) {
    console.log('Every guarantee held.');
    continue;
  }
  const folder = await mkdtemp(join(tmpdir(), 'postern-chaos-'));
  await Promise.all(result.logs.map(({ name, log }) => writeFile(join(folder, `${name}.log`), log)));
  console.log(`\n${result.problems.length} problems. The roles' logs are in ${folder}.`);
  for (const problem of result.problems.slice(0, 50)) console.log(`- ${problem}`);
  process.exitCode = 1;
}
