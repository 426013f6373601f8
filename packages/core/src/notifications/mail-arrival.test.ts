import { startPostern } from '@postern/testing/postern';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { composeMail } from '../mail/compose.ts';
import { maskForPush } from './mail-text.ts';

const LINK = 'https://shop.example/verify?token=abcDEF123';
const SIGN_UP = {
  from: { name: 'Shop 482913', address: 'hello@shop.example' },
  subject: `482 913 is your code, or open ${LINK}`,
  text: `Your verification code is 482913.\nOr verify your email: ${LINK}`,
};

let postern;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api', 'watcher'] });
});
afterAll(() => postern.stop());

const route = async (client, topic) => (await client.get(`/v1/notify/messages?topic=${topic}`)).body.messages;
const alertsAbout = async ({ address }) =>
  (await route(postern.admin, 'user-alerts')).filter(({ message }) => message.startsWith(address));
async function alertAtTier(pushContentTier, mail) {
  const agent = await postern.createIdentity();
  await postern.admin.put(`/v1/identities/${agent.address}/push-tier`, { pushContentTier, confirm_risk: true });
  await postern.deliver({ to: agent.address, ...mail });
  const [{ message }] = await alertsAbout(agent);
  return message.replace(agent.address, 'AGENT').split('\n');
}

test.each([
  ['otp', [5]],
  ['all', [3, 5]],
  ['none', []],
])('PUSH_POLICY=%s alerts with priorities %j, and outside mail wakes no agent', async (PUSH_POLICY, priorities) => {
  const server = await postern.another({ roles: ['watcher'], env: { PUSH_POLICY } });
  const agent = await postern.createIdentity();
  await server.deliver({ to: agent.address, from: 'colleague@agents.test', subject: 'Lunch', text: 'At noon?' });
  await server.deliver({ to: agent.address, ...SIGN_UP });
  expect((await alertsAbout(agent)).map(({ priority }) => priority)).toEqual(priorities);
  expect(await route(agent, 'self')).toEqual([]);
});

describe('push tiers', () => {
  const INTERRUPT = 'AGENT received new mail (contains an OTP or verification link)';

  test('1 only interrupts', async () => {
    expect(await alertAtTier(1, SIGN_UP)).toEqual([INTERRUPT]);
  });

  test('2 adds the sender and subject without codes or links', async () => {
    expect(await alertAtTier(2, SIGN_UP)).toEqual([
      INTERRUPT,
      expect.stringMatching(/^From: "?Shop •••"? <hello@shop\.example>$/),
      'Subject: ••• is your code, or open •••',
    ]);
  });

  test('3 shows all', async () => {
    expect((await alertAtTier(3, SIGN_UP)).slice(2)).toEqual([
      `Subject: ${SIGN_UP.subject}`,
      `Preview: ${SIGN_UP.text.replace('\n', ' ')}`,
      'Codes: 482913',
      `Link: ${LINK}`,
    ]);
  });

  test('a huge subject with line breaks stays one short line', async () => {
    const subject = `=?utf-8?Q?a=0ACodes:?= ${'😀 '.repeat(3000)}`;
    const lines = await alertAtTier(2, { ...SIGN_UP, subject });
    expect(lines).toHaveLength(3);
    expect(lines[2].length).toBeLessThan(220);
  });
});

describe('masking what extraction missed', () => {
  const mask = (text) => maskForPush(text, { codes: [], links: [] });

  test.each([
    ['Use X7K-9QZ now', 'Use ••• now'],
    ['Use ABC-DEF now', 'Use ••• now'],
    ['验证码４８２９１３，请查收', '验证码•••，请查收'],
    ['48\u200b29\u200b13', '•••'],
    ['Open myapp://login/abc or shop.example/r/abc', 'Open ••• or •••'],
    ['<reply+a8f3c2@shop.example>', '<reply+•••@shop.example>'],
    ['Your 2 sign-in options', 'Your 2 sign-in options'],
  ])('%s', (text, masked) => expect(mask(text)).toBe(masked));

  test('leaves no digit of a code, however it is spaced and whatever stands around it', () => {
    const words = fc.stringMatching(/^[a-zA-Z :#.()-]{0,12}$/);
    const gap = fc.constantFrom('', ' ', '-', '.', '\u00a0', ' – ');
    fc.assert(
      fc.property(words, fc.stringMatching(/^\d{4,8}$/), gap, words, (before, code, between, after) => {
        expect(mask(before + [...code].join(between) + after)).not.toMatch(/\d/);
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

describe("the agent's route", () => {
  test('is woken by a local send and by each task step', async () => {
    const [ann, bob] = [await postern.createIdentity(), await postern.createIdentity()];
    await ann.post('/v1/send', { from: ann.address, to: bob.address, subject: 'Hello', text: 'x' });
    const { id } = (await ann.post('/v1/tasks', { to: bob.address, subject: 'Review', body: 'x' })).body;
    await bob.post(`/v1/tasks/${id}/state`, { state: 'completed' });
    expect(await route(bob, 'self')).toMatchObject([
      { title: 'New mail', message: expect.stringContaining(`from ${ann.address}: Hello`) },
      { title: 'Task submitted', message: expect.stringContaining(id) },
    ]);
    expect(await route(ann, 'self')).toMatchObject([{ title: 'Task completed' }]);
  });

  test('is not woken by a stamped mail that comes in from outside', async () => {
    const [ann, bob] = [await postern.createIdentity(), await postern.createIdentity()];
    const { raw } = await composeMail(postern.ctx, { from: ann, to: [bob.address], subject: 'Again', text: 'x' });
    await postern.deliver({ raw, envelope: { from: 'x@example.org', to: bob.address } });
    expect((await bob.get(`/v1/messages?address=${bob.address}`)).body.messages).toMatchObject([
      { source: 'internal' },
    ]);
    expect(await route(bob, 'self')).toEqual([]);
  });
});
