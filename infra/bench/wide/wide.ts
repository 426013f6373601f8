import { JSON_OPERATIONS } from '@postern/sdk/operations.gen';
import { ADMIN_KEY } from '@postern/testing/postern';
import { type OperationId, openInterfaces, toolOf } from '../rig/interfaces.ts';
import { summarise } from '../rig/measure.ts';
import type { Report } from '../rig/report.ts';
import { settle } from '../rig/seed.ts';
import { fill } from './fill.ts';
import { SAMPLES, type Sample } from './samples.ts';
import { startWorld, type World } from './world.ts';

type Way = keyof ReturnType<typeof openInterfaces>['ways'];
type Medians = Map<Way, Map<string, number>>;

/** REST goes first, and its warm-ups prepare each statement. */
const ROUNDS = { REST: [6, 11], MCP: [1, 5], SDK: [1, 5], CLI: [0, 3] } satisfies Record<
  Way,
  [warm: number, timed: number]
>;
/** A slow call is not repeated beyond this, once it has been timed three times. */
const ENOUGH_MS = 1000;
const SHOWN = 4;

/** The median of every sample call, by interface and sample. */
export async function timeSamples(world: World, wanted: Way[]): Promise<Medians> {
  const { ways, close } = openInterfaces(world.server.url);
  const medians: Medians = new Map(wanted.map((way) => [way, new Map()]));

  async function time(way: Way, id: OperationId, sample: Sample): Promise<number> {
    const [warm, timed] = ROUNDS[way];
    const times: number[] = [];
    for (let spent = 0; times.length < warm + timed && (spent < ENOUGH_MS || times.length < 3); ) {
      const { as, ...input }: { as?: number } = typeof sample === 'function' ? await sample(world) : sample;
      const start = performance.now();
      await ways[way](id, as === undefined ? ADMIN_KEY : (world.server.tokens[as] ?? ''), input);
      times.push(performance.now() - start);
      spent += performance.now() - start;
    }
    return summarise(times.slice(Math.min(warm, times.length - 3))).median;
  }

  for (const [id, samples] of Object.entries(SAMPLES) as [OperationId, Record<string, Sample>][]) {
    for (const [name, sample] of Object.entries(samples)) {
      for (const way of wanted.filter((each) => each !== 'MCP' || toolOf(id))) {
        try {
          medians.get(way)?.set(`\`${id}\` (${name})`, await time(way, id, sample));
        } catch (error) {
          // The other samples are still worth the minutes that seeding took.
          console.error(`${id} (${name}) failed through ${way}: ${error}`);
          process.exitCode = 1;
        }
      }
    }
  }
  await close();
  return medians;
}

async function measure(report: Report, mails: number, wanted: Way[], full: boolean): Promise<Medians> {
  const world = await startWorld();
  await fill(world, mails);
  await settle(world.server);
  const medians = await timeSamples(world, wanted);
  await world.stop();
  for (const [way, times] of medians) {
    const work = `${way}, median of ${times.size} sample calls, ${mails.toLocaleString('en')} mails seeded`;
    report({ work, unit: 'ms', postern: summarise([...times.values()]).median });
    const shown = full ? [...times] : [...times].sort((a, b) => b[1] - a[1]).slice(0, SHOWN);
    for (const [name, postern] of shown) report({ work: `… ${full ? '' : 'slowest: '}${name}`, unit: 'ms', postern });
  }
  return medians;
}

/** Every JSON operation through every interface, on two databases of which one is ten times the other. */
export async function wideBench(report: Report, scale: number, { full }: { full: boolean }): Promise<void> {
  const missing = JSON_OPERATIONS.filter((id) => !SAMPLES[id]);
  if (missing.length > 0) throw new Error(`Add sample calls for ${missing.join(', ')} to wide/samples.ts`);
  const mails = Math.ceil(100_000 * scale);
  // The CLI's time is nearly all its start, so only the full table pays for it twice.
  const small = await measure(report, mails, full ? ['REST', 'MCP', 'SDK', 'CLI'] : ['REST', 'MCP', 'SDK'], full);
  const large = await measure(report, mails * 10, ['REST', 'MCP', 'SDK', 'CLI'], full);
  const growth = [...(large.get('REST') ?? [])]
    .map(([name, ms]) => ({ name, ms, times: ms / (small.get('REST')?.get(name) ?? ms) }))
    .sort((a, b) => b.times - a.times);
  const typical = summarise(growth.map(({ times }) => times)).median;
  report({ work: 'REST, median growth with ten times the data', unit: '×', postern: typical });
  for (const { name, ms, times } of growth.slice(0, SHOWN * 2)) {
    report({ work: `… grew most: ${name}, to ${ms.toFixed(1)} ms`, unit: '×', postern: times });
  }
}
