import { randomUUID } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import fc from 'fast-check';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../../platform/clock.ts';
import { transaction } from '../../platform/transaction.ts';
import { outsideArrival } from '../ingest.ts';
import { parserOf } from '../parser.ts';
import { storeMail } from '../store.ts';

let postern;
let relay;
beforeAll(async () => {
  relay = await startRelay();
  postern = await startPostern({ env: { ...relay.env, SEND_RATE_LIMIT: '0', LIST_RATE_PER_MIN: '0' } });
});
afterAll(async () => {
  await postern.stop();
  await relay.stop();
});

const newest = async (agent) => (await agent.get(`/v1/messages?address=${agent.address}&limit=1`)).body.messages[0];
const threads = async (agent, query = '') => (await agent.get(`/v1/threads?address=${agent.address}${query}`)).body;
const send = (agent, to, subject = 'Hi') => agent.post('/v1/send', { from: agent.address, to, subject, text: 'Hello' });
const answer = (agent, { id }, body = {}, verb = 'reply') =>
  agent.post(`/v1/messages/${id}/${verb}`, { address: agent.address, text: 'Thanks', ...body });
async function receive(agent, mail = {}) {
  await postern.deliver({ to: agent.address, subject: 'Plan', text: 'Words', ...mail });
  return newest(agent);
}
async function relayed({ body }) {
  const find = () => relay.mails.find(({ raw }) => raw.includes(`Message-ID: ${body.messageId}`));
  await expect.poll(find, { timeout: 15_000 }).toBeDefined();
  return { envelope: find().to, ...(await simpleParser(find().raw)) };
}

describe('threading', () => {
  test('any order of arrival, in any batches, gives the same conversations', async () => {
    const mail = fc.record({
      parent: fc.option(fc.nat(), { freq: 4 }),
      full: fc.boolean(),
      rank: fc.nat(),
      flush: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(mail, { minLength: 2, maxLength: 12, size: 'max' }), async (plans) => {
      const agent = await postern.createIdentity();
      const mails = [];
      for (const [n, plan] of plans.entries()) {
        const parent = plan.parent === null ? undefined : mails[plan.parent % n];
        const line = parent ? [...parent.line, `<${parent.n}@example.org>`] : [];
        const header = plan.full ? `References: ${line.join(' ')}` : `In-Reply-To: ${line.at(-1) ?? ''}`;
        const raw = Buffer.from(`Message-ID: <${n}@example.org>\r\n${header}\r\nSubject: ${n}\r\n\r\nx`);
        mails.push({ ...plan, n, line, raw, root: parent?.root ?? n });
      }
      const order = mails.toSorted((a, b) => a.rank - b.rank);
      const batch = [];
      for (const mail of order) {
        const parsed = await parserOf(postern.ctx).parse(mail.raw);
        batch.push(
          outsideArrival(postern.ctx, { raw: mail.raw, parsed, recipients: [agent.address], authenticated: false }),
        );
        if (mail.flush || mail === order.at(-1)) await transaction(postern.ctx, (tx) => storeMail(tx, batch.splice(0)));
      }

      const found = [];
      for (let cursor = ''; cursor !== null; ) {
        const page = await threads(agent, `&limit=1&cursor=${cursor}`);
        const { messages } = (await agent.get(`/v1/threads/${page.threads[0].id}`)).body;
        found.push(messages.map(({ subject }) => Number(subject)));
        cursor = page.nextCursor;
      }
      const roots = [...new Set(order.toReversed().map(({ root }) => root))];
      expect(found).toEqual(roots.map((root) => order.filter((mail) => mail.root === root).map(({ n }) => n)));
    });
    await fc.assert(property, { seed: 11, numRuns: 40 });
  });

  test('a reply without headers joins by subject and correspondent; a mere equal subject does not', async () => {
    const agent = await postern.createIdentity();
    const { threadId } = (await send(agent, 'ann@example.org', 'Größe')).body;
    expect((await receive(agent, { from: 'ann@example.org', subject: 'AW: Re: GRÖSSE' })).threadId).toBe(threadId);
    expect((await receive(agent, { from: 'eve@example.org', subject: 'Re: Größe' })).threadId).not.toBe(threadId);
    expect((await receive(agent, { from: 'ann@example.org', subject: 'Größe' })).threadId).not.toBe(threadId);
  });

  test('a conversation holds sent mail, pages, and is closed to others', async () => {
    const [agent, other] = [await postern.createIdentity(), await postern.createIdentity()];
    const first = await receive(agent);
    const reply = await answer(agent, first);
    const last = await receive(agent, { inReplyTo: reply.body.messageId, text: 'Last' });
    expect((await threads(agent)).threads).toMatchObject([
      { id: first.id, subject: 'Plan', snippet: 'Last', messageCount: 3, unseenCount: 2, lastMessageId: last.id },
    ]);
    const page = (await postern.admin.get(`/v1/threads/${first.id}?limit=2`)).body;
    expect(page.messages.map(({ folder }) => folder)).toEqual(['inbox', 'sent']);
    expect((await agent.get(`/v1/threads/${last.id}?cursor=${page.nextCursor}`)).body).toMatchObject({
      messages: [{ id: last.id }],
      nextCursor: null,
    });
    expect((await other.get(`/v1/threads/${first.id}`)).status).toBe(404);
    expect((await other.get(`/v1/threads/${first.id}?address=${agent.address}`)).status).toBe(403);
    expect((await answer(other, first)).status).toBe(404);

    await postern.ctx.sql`delete from messages where id = ${first.id}`;
    expect((await threads(agent)).threads).toMatchObject([{ id: first.id, messageCount: 2 }]);
  });
});

describe('reply and forward', () => {
  test('the server writes the headers, honours Reply-To, and leaves the agent out of a reply to all', async () => {
    const agent = await postern.createIdentity();
    const original = await receive(agent, {
      to: [agent.address.replace('@', '+x@'), 'to@example.org'],
      cc: 'cc@example.org',
      envelope: { from: 'sender@example.org', to: agent.address },
      replyTo: 'desk@example.org',
      subject: 'RE: Plan',
      messageId: '<b@example.org>',
      inReplyTo: '<a@example.org>',
    });
    expect(await relayed(await answer(agent, original))).toMatchObject({
      envelope: ['desk@example.org'],
      subject: 'Re: Plan',
      inReplyTo: '<b@example.org>',
      references: ['<a@example.org>', '<b@example.org>'],
    });
    const toAll = await relayed(await answer(agent, original, { all: true }));
    expect(toAll.envelope).toEqual(['desk@example.org', 'to@example.org', 'cc@example.org']);
  });

  test('a mail without a Message-ID keeps its conversation, and one without a sender cannot be answered', async () => {
    const agent = await postern.createIdentity();
    const envelope = { from: 'a@example.org', to: agent.address };
    const bare = await receive(agent, { envelope, raw: 'From: a@example.org\n\nx' });
    const reply = await answer(agent, bare);
    expect(reply.body.threadId).toBe(bare.id);
    expect((await relayed(reply)).inReplyTo).toBeUndefined();
    expect((await answer(agent, await receive(agent, { envelope, raw: 'Subject: x\n\nx' }))).body.error).toBe(
      'no_reply_address',
    );
  });

  test.each([
    { headers: { 'Auto-Submitted': 'auto-replied' } },
    { headers: { 'List-Id': '<news.example.org>' } },
    { from: 'no-reply@example.org' },
    { from: 'MAILER-DAEMON@example.org' },
  ])('automated mail is answered only by force: %j', async (mail) => {
    const agent = await postern.createIdentity();
    const original = await receive(agent, mail);
    expect(await answer(agent, original)).toMatchObject({ status: 409, body: { error: 'automated_message' } });
    expect((await answer(agent, original, { force: true })).status).toBe(200);
  });

  test('a forward carries the files, keeps text as text, and does not make outside words internal', async () => {
    const [agent, colleague] = [await postern.createIdentity(), await postern.createIdentity()];
    const content = Buffer.from([0, 10, 13, 255]);
    const original = await receive(agent, {
      subject: '<b>',
      html: '<p>Rich</p>',
      attachments: [{ filename: 'a.bin', content }],
    });
    const mail = await relayed(await answer(agent, original, { to: 'boss@example.org', text: 'See' }, 'forward'));
    expect(mail).toMatchObject({ subject: 'Fwd: <b>', attachments: [{ filename: 'a.bin', content }] });
    expect(mail.text).toMatch(/^See\n[\s\S]*From: sender@example.org[\s\S]*Words/);
    expect(mail.html).toContain('<p>Rich</p>');
    expect(mail.html).not.toContain('<b>');
    await answer(agent, original, { to: colleague.address }, 'forward');
    expect(await newest(colleague)).toMatchObject({ source: 'external', hasAttachments: true });
  });

  test('a token that may only send cannot read mail by forwarding it', async () => {
    const agent = await postern.createIdentity({ scopes: ['messages:send'] });
    await postern.deliver({ to: agent.address, text: 'secret' });
    const original = await newest({ ...postern.admin, address: agent.address });
    expect((await answer(agent, original, { to: 'x@example.org' }, 'forward')).status).toBe(403);
  });
});

describe('the reply-loop guard', () => {
  async function turnsUntilRefused(turn) {
    for (let turns = 0; turns < 140; turns++) {
      const refusal = await turn(turns);
      if (refusal.status === 200) continue;
      expect(refusal).toMatchObject({
        status: 429,
        body: { error: 'reply_loop', message: expect.stringContaining('loop') },
      });
      expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(500);
      return turns;
    }
    return Number.POSITIVE_INFINITY;
  }

  test('stops two local agents that reply to each other, until they pause', async () => {
    const pair = [await postern.createIdentity(), await postern.createIdentity()];
    await send(pair[1], pair[0].address);
    const turn = async (n) => answer(pair[n % 2], await newest(pair[n % 2]));
    expect(await turnsUntilRefused(turn)).toBe(50);
    expect((await turn(0)).status).toBe(429);
    expect((await send(pair[0], 'other@example.org')).status).toBe(200);
    postern.clock.advance(10 * MINUTE);
    for (const n of [0, 1, 2]) expect((await turn(n)).status).toBe(200);
  });

  test('stops plain sends with new subjects and tags to an outside responder', async () => {
    const agent = await postern.createIdentity();
    const turns = await turnsUntilRefused(async (n) => {
      await receive(agent, { from: `bot+${n}@example.org`, subject: randomUUID() });
      return send(agent, `bot+${n}@example.org`, randomUUID());
    });
    expect(turns).toBe(25);
  });

  test('stops an agent that answers itself', async () => {
    const agent = await postern.createIdentity();
    await send(agent, agent.address);
    expect(await turnsUntilRefused(async () => answer(agent, await newest(agent)))).toBe(25);
    expect((await threads(agent)).threads).toMatchObject([{ messageCount: 52 }]);
  });

  test('stops a forward that goes round a ring', async () => {
    const ring = [await postern.createIdentity(), await postern.createIdentity(), await postern.createIdentity()];
    await receive(ring[0]);
    const turn = async (n) =>
      answer(ring[n % 3], await newest(ring[n % 3]), { to: ring[(n + 1) % 3].address }, 'forward');
    expect(await turnsUntilRefused(turn)).toBe(76);
  });

  test.for([3, 5])('stops plain sends round a ring of %i, whatever else arrives', async (size) => {
    const ring = await Promise.all(Array.from({ length: size }, () => postern.createIdentity()));
    const turn = async (n) => {
      if (n % size === 1) await receive(ring[1]);
      return send(ring[n % size], ring[(n + 1) % size].address, randomUUID());
    };
    // The last member is the first to write to someone whose mail has come round.
    expect(await turnsUntilRefused(turn)).toBe(26 * size - 1);
  });

  test('never counts a pipeline, nor one mail that once came round', async () => {
    const [source, filter, sink] = await Promise.all([1, 2, 3].map(() => postern.createIdentity()));
    await send(sink, source.address);
    for (let n = 0; n < 30; n++) {
      expect((await send(source, filter.address)).status).toBe(200);
      expect((await send(filter, sink.address)).status).toBe(200);
    }
  });

  test("keeps no deleted identity's address in the chains of those that passed its mail on", async () => {
    const line = await Promise.all([1, 2, 3, 4].map(() => postern.createIdentity()));
    for (const n of [0, 1, 2]) await send(line[n], line[n + 1].address);
    expect((await postern.admin.delete(`/v1/identities/${line[0].address}`)).status).toBe(200);
    const chains = await postern.ctx.sql`select hops from send_chains`;
    expect(chains.length).toBeGreaterThanOrEqual(2);
    expect(JSON.stringify(chains)).not.toContain(line[0].address);
    expect((await send(line[3], line[1].address)).status).toBe(200);
  });

  test('never counts one-way mail', async () => {
    const [agent, reader] = [await postern.createIdentity(), await postern.createIdentity()];
    await send(reader, agent.address);
    for (let n = 0; n < 30; n++) expect((await send(agent, reader.address)).status).toBe(200);
  });
});

test('a page of a conversation ends early when its mails are large, and the cursor skips none', async () => {
  const agent = await postern.createIdentity();
  const text = `${'word '.repeat(14)}\n`.repeat(45_000);
  for (let count = 0; count < 3; count++)
    await postern.deliver({ to: agent.address, text, references: '<big@a.test>' });
  const path = `/v1/threads/${(await newest(agent)).id}`;
  const first = (await agent.get(path)).body;
  const rest = (await agent.get(`${path}?cursor=${first.nextCursor}`)).body;
  expect([first.messages.length, rest.messages?.length, rest.nextCursor]).toEqual([2, 1, null]);
});
