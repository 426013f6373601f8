import { hash, randomBytes } from 'node:crypto';
import type { Answer } from './client.ts';
import { ADMIN_KEY, type TestPostern } from './postern.ts';

type Fields = Record<string, string | undefined>;

export const REDIRECT_URI = 'https://client.example/callback';

const encode = (fields: Fields) =>
  new URLSearchParams(Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined));

/** Plays a registered OAuth client and the signed-in owner over plain HTTP. `changes` replace or remove parameters. */
export async function oauthFlow(postern: Pick<TestPostern, 'as' | 'url'>, metadata: object = {}) {
  const http = postern.as();
  const session = await http.post('/ui/api/session', { token: ADMIN_KEY });
  const Cookie = session.headers.get('set-cookie')?.split(';')[0] ?? '';
  const registered = await http.post('/oauth/register', { redirect_uris: [REDIRECT_URI], ...metadata });
  const clientId: string = registered.body.client_id;
  const verifier = randomBytes(32).toString('base64url');
  const common = { client_id: clientId, redirect_uri: REDIRECT_URI, resource: `${postern.url}/mcp` };

  const postForm = (path: string, fields: Fields, headers = {}) =>
    http.post(path, String(encode(fields)), {
      headers: { 'Content-Type': 'application/x-www-form-urlencoded', ...headers },
    });
  const query = (changes: Fields = {}) =>
    encode({
      ...common,
      response_type: 'code',
      state: 'a b&c',
      code_challenge: hash('sha256', verifier, 'base64url'),
      code_challenge_method: 'S256',
      ...changes,
    });
  const open = (changes?: Fields) => http.get(`/ui/oauth/authorize?${query(changes)}`, { headers: { Cookie } });
  const submit = (page: Answer, fields: Fields) =>
    postForm(
      '/ui/oauth/authorize',
      { ticket: /name="ticket" value="(.*?)"/.exec(page.body)?.[1], ...fields },
      { Cookie },
    );
  const code = async (address?: string) =>
    returned(await submit(await open(), { decision: 'approve', address })).code as string;
  const redeem = (code: string, changes?: Fields) =>
    postForm('/oauth/token', {
      ...common,
      grant_type: 'authorization_code',
      code,
      code_verifier: verifier,
      ...changes,
    });

  return {
    clientId,
    verifier,
    cookie: Cookie,
    postForm,
    query,
    open,
    submit,
    code,
    redeem,
    refresh: (token: string, changes?: Fields) =>
      postForm('/oauth/token', { client_id: clientId, grant_type: 'refresh_token', refresh_token: token, ...changes }),
    /** The whole flow, for this identity or a new one. */
    tokens: async (address?: string): Promise<{ access_token: string; refresh_token: string }> =>
      (await redeem(await code(address))).body,
  };
}

/** The parameters that a redirect carries back to the client. */
export const returned = (answer: Answer) =>
  Object.fromEntries(new URL(answer.headers.get('location') ?? '').searchParams);
