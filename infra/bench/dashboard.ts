import { setTimeout as delay } from 'node:timers/promises';
import { ADMIN_KEY } from '@postern/testing/postern';
import { launchBrowser } from '@postern/testing/services/chromium';
import { mailbox, textMails } from './rig/corpus.ts';
import { inParallel, summarise } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { type BenchServer, startUp } from './rig/server.ts';
import { dialSmtp } from './rig/smtp-client.ts';

const ENDPOINTS = 200;
const MAILS = 1000;
const TASKS = 200;
const LOADS = 5;

/** Runs in the page, and notes when it first has a heading and nothing left to load. */
const NOTE_WHEN_READY = `new MutationObserver(() => {
  if (document.querySelector('h1') && !document.querySelector('[aria-busy]')) window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

/** A month of history, written straight into the logs: one delivery in fifty is a dead letter. Nothing is ever sent. */
async function storeHistory({ sql }: BenchServer, attempts: number): Promise<void> {
  await sql`
    insert into endpoints (public_id, identity_id, address, format, url, event_types, created_by, created_at, updated_at, state)
    select 'whk_' || id, id, address, 'v1', 'https://receiver.invalid/' || id, '{mail.bounced}', 'admin', now(), now(), 'enabled'
    from identities order by id limit ${ENDPOINTS}`;
  await sql`
    with logged as (
      insert into events (id, identity_id, type, created_at, data)
      select 'evt_' || lpad(n::text, 32, '0'), 1 + n % ${ENDPOINTS}::int, 'mail.received',
        now() - interval '29 days' * (1 - n::float8 / ${attempts}::int), '{"object": "mail", "messageId": "0"}'
      from generate_series(1, ${attempts}::int) n
      returning seq, id, identity_id, created_at
    )
    insert into attempts (endpoint_id, at, delivery_id, duration_ms, attempt, status, dead_letter, event_id, type, outcome)
    select endpoints.id, logged.created_at, (lpad(to_hex(seq), 12, '0') || '40008000000000000000')::uuid, 20 + seq % 300, 1,
      case when dead then 400 else 200 end, dead, logged.id, 'mail.received', case when dead then 'permanent' else 'success' end
    from logged join endpoints using (identity_id), lateral (select seq / ${ENDPOINTS}::int % 50 = 0 as dead) fate`;
  await sql`vacuum analyze`;
}

/** From the start of a navigation until the page shows its data, in Chromium, with the app's files cached. */
export async function dashboardBench(report: Report, scale: number): Promise<void> {
  const [identities, attempts] = [Math.max(Math.round(10_000 * scale), ENDPOINTS), Math.round(1_000_000 * scale)];
  const server = await startUp(identities, { WEBHOOKS_ENABLED: 'true' });
  const browser = await launchBrowser();
  try {
    await storeHistory(server, attempts);
    const smtp = await dialSmtp(server.smtpPort);
    const mail = textMails();
    for (let n = 0; n < MAILS; n++) await smtp.send(mailbox(0), mail(n, mailbox(0)));
    smtp.close();
    await inParallel(TASKS, 4, (n) =>
      server.as(1, 'POST', '/v1/tasks', { to: mailbox(2), subject: `Task ${n}`, body: 'Do it.' }),
    );

    const counted = async () => {
      const { total } = await server.admin<{ total: { delivered: number; failed: number } }>(
        'GET',
        '/v1/operator/traffic?range=30d',
      );
      return total.delivered + total.failed;
    };
    while ((await counted()) < attempts) await delay(500);
    const { messages } = await server.admin<{ messages: { id: string }[] }>(
      'GET',
      `/v1/messages?address=${mailbox(0)}`,
    );
    const { deadLetters } = await server.admin<{ deadLetters: { deliveryId: string; webhookId: string }[] }>(
      'GET',
      '/v1/webhooks/dead-letters',
    );

    const pages = {
      overview: '?range=30d',
      'all mail': '/inbox',
      'a mailbox and a mail': `/inbox?address=${mailbox(0)}&mail=${messages.at(-1)?.id}`,
      'task board': '/tasks',
      webhooks: '/webhooks',
      'a webhook': `/webhooks/${deadLetters[0]?.webhookId}`,
      'dead letters': '/dead-letters',
      'a delivery': `/deliveries/${deadLetters[0]?.deliveryId}`,
      identities: '/identities',
      'identities, filtered': `/identities?q=box${identities - 1}`,
      'an identity': `/identities/${mailbox(identities - 1)}`,
      'audit log': '/audit',
      "a mail's trail": `/trail?id=${messages.at(-1)?.id}`,
      "an identity's trail": `/trail?id=${mailbox(3)}`,
      'an unknown Message-ID': '/trail?id=unknown@example.org',
    };
    const page = await browser.newPage({ baseURL: server.url });
    await page.request.post('/ui/api/session', { data: { token: ADMIN_KEY } });
    await page.addInitScript(NOTE_WHEN_READY);
    for (const [name, path] of Object.entries(pages)) {
      const loads: number[] = [];
      const calls: number[] = [];
      for (let round = 0; round < LOADS; round++) {
        await page.goto(`/ui${path}`);
        while (!(await page.evaluate('window.readyAt'))) await delay(50);
        if (await page.getByRole('alert').count())
          throw new Error(`${path}: ${await page.getByRole('alert').first().innerText()}`);
        loads.push(await page.evaluate<number>('window.readyAt'));
        calls.push(
          await page.evaluate<number>(`Math.max(...performance.getEntriesByType('resource')
            .filter(({ name }) => name.includes('/ui/api/')).map((call) => call.responseStart - call.requestStart))`),
        );
      }
      report({ work: `Dashboard: ${name}`, unit: 'ms', postern: summarise(loads).median, target: 300 });
      report({ work: '… its slowest API call', unit: 'ms', postern: summarise(calls).median });
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}
