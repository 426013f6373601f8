import { execFileSync } from 'node:child_process';
import { mailbox, textMails } from './rig/corpus.ts';
import { type OperationId, openInterfaces, toolOf } from './rig/interfaces.ts';
import { secondsOf, summarise, timeEach } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { startUp } from './rig/server.ts';
import { smtpLoad } from './rig/smtp-client.ts';

/** What MCP costs over REST for the same call, and how long a whole CLI command takes. */
export async function interfaceBench(report: Report, scale: number): Promise<void> {
  const server = await startUp(2);
  const { ways, close } = openInterfaces(server.url);
  const [address, token = ''] = [mailbox(0), server.tokens[0]];
  const mail = textMails();
  await smtpLoad(server.smtpPort, 50, (serial) => [address, mail(serial, address)]);
  const { id } = await server.as<{ id: string }>(0, 'POST', '/v1/messages/wait', { address });
  const calls: [OperationId, object][] = [
    ['listMessages', { address, limit: 20 }],
    ['getMessage', { address, id }],
    ['createTask', { to: mailbox(1), subject: 'Check this', body: 'Is it right?' }],
  ];
  const rounds = Math.ceil(600 * Math.min(scale, 1));
  for (const [operation, input] of calls) {
    const times = { REST: [] as number[], MCP: [] as number[] };
    // In turn, so that both meet the same disk and the same warmth.
    for (let round = 0; round < rounds; round++) {
      for (const way of ['REST', 'MCP'] as const)
        times[way].push(await secondsOf(() => ways[way](operation, token, input)));
    }
    const [rest = 0, mcp = 0] = [times.REST, times.MCP].map((all) => summarise(all).median * 1000);
    const work = `MCP \`${toolOf(operation)?.name}\` over its REST twin's ${rest.toFixed(1)} ms`;
    report({ work, unit: 'ms', postern: mcp - rest, target: 2 });
  }

  const cli = await timeEach(15, () => ways.CLI('getMe', token, {}));
  report({ work: 'CLI, from start to exit, with one request', unit: 'ms', postern: cli.median, target: 150 });
  const node = await timeEach(15, () => execFileSync(process.execPath, ['-e', ''], { env: {} }));
  report({ work: '… of which Node itself', unit: 'ms', postern: node.median });
  await close();
  await server.stop();
}
