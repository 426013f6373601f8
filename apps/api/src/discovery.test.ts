import { startPostern, type TestPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, expect, test } from 'vitest';

let postern: TestPostern;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api'], env: { PUBLIC_URL: 'https://mail.example' } });
});
afterAll(() => postern.stop());

const card = (address = '') => postern.as().get(`/.well-known/agent-card.json?address=${encodeURIComponent(address)}`);

test('the card is the same whether or not the address exists', async () => {
  const before = await card('Worker@agents.test');
  expect(before.body.services).toContainEqual({ name: 'email', endpoint: 'mailto:worker@agents.test' });
  await postern.createIdentity({ localpart: 'worker' });
  expect((await card('worker@agents.test')).body).toEqual(before.body);
  expect(JSON.stringify((await card()).body)).not.toContain('worker');
});

test('the card vouches for no foreign address, and its link carries no headers', async () => {
  expect((await card('worker@elsewhere.example')).status).toBe(400);
  expect((await card('worker')).status).toBe(400);
  expect((await card('a?bcc=b@agents.test')).body.services[0].endpoint).toBe('mailto:a%3Fbcc%3Db@agents.test');
});

test('the registration points at the card under the public URL', async () => {
  expect((await postern.as().get('/.well-known/agent-registration.json')).body).toEqual({
    version: '1.0',
    domain: 'agents.test',
    agentCard: 'https://mail.example/.well-known/agent-card.json',
    proof: { type: 'http-well-known-domain-control', domain: 'agents.test' },
  });
});

test('/docs shows every route of the OpenAPI document, loads nothing, and has no dead link', async () => {
  const { body: page } = await postern.as().get('/docs');
  const { body: document } = await postern.as().get('/openapi.json');
  const anchors = [...page.matchAll(/<article id="(.*?)"/g)].map((match) => match[1]);
  const routes = Object.values<object>(document.paths).flatMap(Object.values);
  expect(anchors).toEqual(expect.arrayContaining(routes.map((route) => route.operationId)));
  for (const [, target] of page.matchAll(/href="#(.*?)"/g)) expect(anchors).toContain(target);
  expect(page).not.toMatch(/<script|<link|src=|href="http|\[object|undefined/);
});
