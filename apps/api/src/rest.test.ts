import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, expect, test } from 'vitest';

let postern;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api'] });
});
afterAll(() => postern.stop());

test('probes and the OpenAPI file need no token; everything under /v1 does', async () => {
  const nobody = postern.as();
  expect((await nobody.get('/healthz')).body).toEqual({ ok: true });
  expect((await nobody.get('/readyz')).body).toEqual({ ok: true });
  expect((await nobody.get('/openapi.json')).body.paths['/v1/messages/wait'].post.operationId).toBe('waitForMessage');
  for (const path of ['/v1/identities', '/v1/unknown']) {
    expect(await postern.as('oa_wrong').get(path)).toMatchObject({ status: 401, body: { error: 'unauthorized' } });
  }
  expect(await postern.admin.get('/v1/unknown')).toMatchObject({ status: 404, body: { error: 'not_found' } });
});

test.each([
  ['broken JSON', '{"name":', 400, 'invalid_json'],
  ['bytes that are not UTF-8', Buffer.from('{"name":"\xff"}', 'latin1'), 400, 'invalid_json'],
  ['a list', '[]', 400, 'invalid_request'],
  ['null', 'null', 400, 'invalid_request'],
  ['an unknown field', '{"nmae":"x"}', 400, 'invalid_request'],
  ['a NUL', '{"name":"a\\u0000b"}', 400, 'invalid_request'],
  ['a lone surrogate', '{"name":"a\\ud800"}', 400, 'invalid_request'],
  ['a line break in a header field', '{"name":"a\\r\\nBcc: x@example.org"}', 400, 'invalid_request'],
  ['deep nesting', `{"name":${'['.repeat(200_000)}${']'.repeat(200_000)}}`, 400, 'invalid_request'],
  ['too many bytes', `{"name":"${'x'.repeat(1_100_000)}"}`, 413, 'request_too_large'],
])('%s is refused, and nothing happens', async (_name, body, status, error) => {
  expect(await postern.admin.post('/v1/identities', body)).toMatchObject({ status, body: { error } });
  expect((await postern.admin.get('/v1/identities')).body).toEqual({ identities: [] });
});

test('a body of unknown length is cut off at the limit', async () => {
  const response = await fetch(`${postern.url}/v1/identities`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${postern.admin.token}` },
    body: new Blob([' '.repeat(1_100_000)]).stream(),
    duplex: 'half',
  });
  expect(response.status).toBe(413);
});

test('an empty body, a byte order mark and a wrong Content-Type are all read', async () => {
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  expect((await postern.admin.post('/v1/identities')).status).toBe(201);
  expect((await postern.admin.post('/v1/identities', '\ufeff{"name":"bom"}\r\n', { headers })).body.name).toBe('bom');
});

test('query values are typed, and unknown or repeated ones are refused', async () => {
  const { address } = await postern.createIdentity();
  const statusOf = async (query) => (await postern.admin.get(`/v1/messages?address=${address}&${query}`)).status;
  for (const query of [
    'limit=5',
    'limit=',
    'unseen=TRUE',
    'since=2027-01-01T00:00:00+01:00',
    'since=2027-01-01t00:00:00z',
  ]) {
    expect(await statusOf(query), query).toBe(200);
  }
  for (const query of [
    'limit=five',
    'limit=0',
    'limit=1.5',
    'limit=1&limit=2',
    'limt=5',
    'unseen=maybe',
    'q=%00',
    'since=01/02/2027',
  ]) {
    expect(await statusOf(query), query).toBe(400);
  }
});
