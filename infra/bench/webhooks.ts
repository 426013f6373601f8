// Measures webhook delivery against a plain BullMQ worker and bare undici, all on loopback, with fsync and the
// attempt log on. Build first. Memory is read from /proc, so this needs Linux.
//
//   npx tsx infra/bench/webhooks.ts [backlog] [idle] [hanging] [memory] [--queue redis|postgres] [--scale 1]
import { parseArgs } from 'node:util';
import { backlog, hanging, idle, memory } from './webhooks/scenarios.ts';
import { withStack } from './webhooks/stack.ts';

const SCENARIOS = new Map(Object.entries({ backlog, idle, hanging, memory }));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { queue: { type: 'string', default: 'redis' }, scale: { type: 'string', default: '1' } },
});
const { queue } = values;
const scale = Number(values.scale);

for (const name of positionals.length > 0 ? positionals : SCENARIOS.keys()) {
  const scenario = SCENARIOS.get(name);
  if (!scenario || (queue !== 'redis' && queue !== 'postgres') || !(scale > 0)) {
    throw new Error(
      'Usage: webhooks.ts [backlog] [idle] [hanging] [memory] [--queue redis|postgres] [--scale <number>]',
    );
  }
  const figures = await withStack(queue, (stack) => scenario(stack, scale));
  console.log(`\n${name}, with BullMQ on ${queue}`);
  console.table(figures);
}
