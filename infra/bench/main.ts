// npm run bench [-- <name>… --scale 0.1]. Everything runs on loopback, one thing at a time.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { growthBench, mailBench } from './mail.ts';
import { mailToWebhookBench } from './mail-to-webhook.ts';
import { type Report, TABLE_HEAD, tableRow } from './rig/report.ts';
import { waitBench } from './waits.ts';

type Bench = (report: Report, scale: number) => Promise<void>;

const BENCHES: Record<string, Bench> = {
  mail: mailBench,
  'mail-to-webhook': mailToWebhookBench,
  waits: waitBench,
  growth: growthBench,
};

const { values, positionals } = parseArgs({
  options: { scale: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const scale = Number(values.scale);
if (!(scale > 0) || positionals.some((name) => !BENCHES[name])) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHES).join(' | ')}]… [--scale 0.1]`);
  process.exit(2);
}

console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
console.log('Postern syncs every mail to disk before it answers; Mailpit does not.\n');
console.log(TABLE_HEAD);
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHES)) {
  await BENCHES[name]?.((row) => console.log(tableRow(row)), scale);
}
