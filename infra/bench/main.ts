// npm run bench [-- <name>… --scale 0.1]. Everything runs on loopback, one thing at a time.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { dashboardBench } from './dashboard.ts';
import { extractionBench } from './extraction.ts';
import { heavyMailBench } from './heavy-mail.ts';
import { imapBench } from './imap.ts';
import { interfaceBench } from './interfaces.ts';
import { growthBench, mailBench } from './mail.ts';
import { mailToWebhookBench } from './mail-to-webhook.ts';
import { retentionBench } from './retention.ts';
import { type Report, TABLE_HEAD, tableRow } from './rig/report.ts';
import { soakBench } from './soak.ts';
import { taskBench } from './tasks.ts';
import { transferBench } from './transfers.ts';
import { waitBench } from './waits.ts';
import { backlogBench, hugeBacklogBench, webhookLatencyBench } from './webhooks/scenarios.ts';
import { wideBench } from './wide/wide.ts';

type Bench = (report: Report, scale: number, flags: { full: boolean }) => Promise<void>;

const BENCHES: Record<string, Bench> = {
  mail: mailBench,
  'mail-to-webhook': mailToWebhookBench,
  backlog: backlogBench,
  'webhook-latency': webhookLatencyBench,
  'huge-backlog': hugeBacklogBench,
  transfers: transferBench,
  waits: waitBench,
  growth: growthBench,
  extraction: extractionBench,
  tasks: taskBench,
  interfaces: interfaceBench,
  'heavy-mail': heavyMailBench,
  imap: imapBench,
  wide: wideBench,
  retention: retentionBench,
  soak: soakBench,
  dashboard: dashboardBench,
};
const BY_DEFAULT = Object.keys(BENCHES).filter((name) => name !== 'soak');

const { values, positionals } = parseArgs({
  options: { scale: { type: 'string', default: '1' }, full: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const scale = Number(values.scale);
if (!(scale > 0) || positionals.some((name) => !BENCHES[name])) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHES).join(' | ')}]… [--scale 0.1] [--full]`);
  process.exit(2);
}

console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
console.log('Postern syncs every mail to disk before it answers; Mailpit does not.\n');
console.log(TABLE_HEAD);
for (const name of positionals.length > 0 ? positionals : BY_DEFAULT) {
  await BENCHES[name]?.((row) => console.log(tableRow(row)), scale, values);
}
