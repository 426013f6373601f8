import { startPostern } from '@postern/testing/postern';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ingestSmtpMail } from '../ingest.ts';
import { mergeSearchIndex } from './indexing.ts';
import { buildPostings, idsWithAll } from './postings.ts';
import { TERM_BYTES, unpackTerms } from './term-set.ts';
import { termsOf } from './terms.ts';

let postern;
beforeAll(async () => {
  postern = await startPostern({ env: { LIST_RATE_PER_MIN: '0' } });
});
afterAll(() => postern.stop());

const search = (agent, query) => agent.get(`/v1/messages?${new URLSearchParams({ address: agent.address, ...query })}`);
const subjects = async (agent, query) => (await search(agent, query)).body.messages.map((mail) => mail.subject);

test('finds mail by any word, whatever its case, accents or script', async () => {
  const [agent, other] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  const to = agent.address;
  await postern.deliver({
    to,
    from: 'Zoë <billing@shop.example>',
    subject: 'fr',
    text: 'Votre RÉSERVATION à Łódź, Straße 5',
  });
  await postern.deliver({ to, subject: 'ja', text: '東京都の請求書をお送りします' });
  await postern.deliver({
    to,
    subject: 'html',
    html: '<p class="secret">Visible <b>invoice</b></p><p hidden>ghost</p>',
  });
  await postern.deliver({
    to,
    subject: 'file',
    text: 'x',
    attachments: [{ filename: 'Budget-2027.xlsx', content: 'a' }],
  });
  await postern.deliver({ to: other.address, subject: 'other', text: 'reservation invoice' });

  const expected = {
    reservation: ['fr'],
    'lodz STRASSE': ['fr'],
    ['réservation'.normalize('NFD')]: ['fr'],
    'zoe billing@shop.example': ['fr'],
    請求書: ['ja'],
    京: ['ja'],
    京東: [],
    invoice: ['html'],
    secret: [],
    'budget 2027': ['file'],
    'reservation invoice': [],
    "x'); drop table messages; --": [],
  };
  for (const [q, found] of Object.entries(expected)) expect(await subjects(agent, { q }), q).toEqual(found);
  expect(await search(agent, { q: '?!' })).toMatchObject({ status: 400, body: { error: 'invalid_request' } });
});

test('gives the same pages before and after the worker merges the index', async () => {
  const agent = await postern.createIdentity();
  const envelope = { recipients: [agent.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  const numbers = Array.from({ length: 1100 }, (_, n) => n);
  const mail = (n) => `From: a${n % 2}@example.org\r\nSubject: ${n}\r\n\r\nall three${n % 3} fifty${n % 50}\r\n`;
  await Promise.all(numbers.map((n) => ingestSmtpMail(postern.ctx, Buffer.from(mail(n)), envelope)));

  async function everyPage(query, direction) {
    const found = [];
    for (let place = direction === 'since' ? { since: '2000-01-01T00:00:00Z' } : {}; ; ) {
      const { messages } = (await search(agent, { ...query, ...place, limit: '37' })).body;
      found.push(...messages.map((message) => Number(message.subject)));
      if (messages.length < 37) return found;
      place = { [direction]: messages.at(-1).cursor };
    }
  }
  const arrived = await everyPage({}, 'since');
  expect(arrived.toSorted((a, b) => a - b)).toEqual(numbers);
  async function expectRightAnswers(kept) {
    expect(await everyPage({ q: 'all' }, 'before')).toEqual(kept.toReversed());
    expect(await everyPage({ q: 'three1' }, 'since')).toEqual(kept.filter((n) => n % 3 === 1));
    expect(await everyPage({ q: 'fifty7 three0 all' }, 'since')).toEqual(kept.filter((n) => n % 150 === 57));
    expect(await everyPage({ q: 'three2', from: 'a1@example.org' }, 'since')).toEqual(kept.filter((n) => n % 6 === 5));
    expect(await everyPage({ from: 'A0@Example.org' }, 'before')).toEqual(kept.filter((n) => n % 2 === 0).toReversed());
    expect(await everyPage({ from: '@example.org' }, 'since')).toEqual(kept);
    expect(await everyPage({ from: '@xample.org' }, 'since')).toEqual([]);
  }
  await expectRightAnswers(arrived);

  const pending = async () => (await postern.ctx.sql`select count(*) from search_pending`)[0].count;
  await expect.poll(() => postern.clock.advance(10_000) ?? pending()).toBeLessThan(200);
  const [{ id }] = (await search(agent, { q: '57' })).body.messages;
  await agent.delete(`/v1/messages/${id}?address=${agent.address}`);
  await expectRightAnswers(arrived.filter((n) => n !== 57));
});

test('merges a run that filled up over several looks', async () => {
  const agent = await postern.createIdentity();
  const { sql } = postern.ctx;
  const envelope = { recipients: [agent.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  const pending = async () =>
    (await sql`select from search_pending join identities on id = identity_id where address = ${agent.address}`).count;
  const left = [];
  for (let look = 0; look < 3; look++) {
    const raw = Buffer.from('Subject: slow\r\n\r\nfill\r\n');
    await Promise.all(Array.from({ length: 200 }, () => ingestSmtpMail(postern.ctx, raw, envelope)));
    await mergeSearchIndex.run(postern.ctx, new AbortController().signal);
    left.push(await pending());
  }
  expect(left.slice(0, 2)).toEqual([200, 400]);
  await expect.poll(pending).toBe(88);
});

test('merged postings answer as a scan of the mails would', () => {
  const words = fc.array(fc.constantFrom('a', 'bb', 'ccc', 'dé', '東', 'x1'), { maxLength: 6 });
  const mails = fc.array(fc.tuple(fc.integer({ min: 1, max: 2 ** 40 }), words), { maxLength: 40 });
  fc.assert(
    fc.property(mails, words, (given, query) => {
      fc.pre(query.length > 0);
      let id = 0;
      const rows = given.map(([gap, text]) => {
        id += gap;
        return { messageId: id, text, terms: termsOf(text.join(' ')) };
      });
      const found = idsWithAll(Buffer.concat([...buildPostings(rows).values()]), unpackTerms(termsOf(query.join(' '))));
      expect(found).toEqual(
        rows.filter((row) => query.every((word) => row.text.includes(word))).map((row) => row.messageId),
      );
    }),
    { seed: 1 },
  );
});

test('similar words do not share a term', () => {
  const words = Array.from({ length: 200_000 }, (_, n) => (n % 2 ? n.toString(36) : `order${n}`));
  expect(unpackTerms(termsOf(`${words.join(' ')} ${words.join(' ')}`)).size).toBe(words.length);
  expect(termsOf(`${words.join(' ')} ${words.join(' ')}`).length / TERM_BYTES).toBe(words.length);
});
