import { HOUR } from '@postern/core/platform/clock';
import { makeCertificate } from '@postern/testing/certificate';
import { connectMcp, httpTransport, RELEASES, type Release } from '@postern/testing/mcp';
import { ADMIN_KEY, startPostern, type TestPostern } from '@postern/testing/postern';
import { type Receiver, startReceiver } from '@postern/testing/receiver';
import { canRun } from '@postern/testing/services/can-run';
import { launchBrowser } from '@postern/testing/services/chromium';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const NAME = '<img src=x onerror="document.title=1"> & Co';

describe.runIf(await canRun('chromium'))('OAuth in Chromium', () => {
  let postern: TestPostern;
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let app: Receiver;
  let publisher: Receiver;

  beforeAll(async () => {
    const tls = await makeCertificate();
    [app, publisher, browser] = await Promise.all([startReceiver(), startReceiver({ tls }), launchBrowser()]);
    const env = { ALLOW_PRIVATE_FETCH: 'true', OAUTH_RATE_PER_MIN: '0' };
    postern = await startPostern({ roles: ['api'], env, network: { ca: tls.cert } });
  });
  afterAll(() => Promise.all([browser.close(), postern.stop(), app.close(), publisher.close()]));

  /** Lets the official client meet the 401, and gives the URL that it sends its user to. */
  async function startClient(release: Release, registration: string) {
    const redirectUrl = `${app.url}/callback`;
    const clientMetadata = {
      client_name: NAME,
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
    };
    const client_id = `${publisher.url}/client.json`;
    publisher.answer((_, response) => void response.end(JSON.stringify({ client_id, ...clientMetadata })));
    const saved = new Map();
    const save = (key: string) => (value: unknown) => void saved.set(key, value);
    const provider = {
      redirectUrl,
      clientMetadata,
      clientMetadataUrl: registration === 'a metadata document' ? client_id : undefined,
      state: () => 'the state',
      clientInformation: () => saved.get('client'),
      saveClientInformation: save('client'),
      tokens: () => saved.get('tokens'),
      saveTokens: save('tokens'),
      codeVerifier: () => saved.get('verifier'),
      saveCodeVerifier: save('verifier'),
      discoveryState: () => saved.get('discovery'),
      saveDiscoveryState: save('discovery'),
      redirectToAuthorization: save('url'),
    };
    // By the name that people type, which is not the one that the server listens on.
    const newTransport = () => httpTransport(release, postern.url.replace('127.0.0.1', 'localhost'), provider);
    const transport = newTransport();
    await expect(connectMcp(release, transport)).rejects.toThrow();
    return { saved, transport, newTransport };
  }

  async function newPage() {
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    return context.newPage();
  }

  const WAYS = RELEASES.flatMap((release) =>
    ['dynamic registration', 'a metadata document'].map((by) => [release, by] as const),
  );

  test.each(WAYS)('the %s client connects by %s, refreshes, and is revoked', async (release, registration) => {
    const { saved, transport, newTransport } = await startClient(release, registration);
    const isDynamic = registration === 'dynamic registration';
    expect(saved.get('url').searchParams.get('client_id')).toMatch(isDynamic ? /^client_/ : /^https:/);
    const page = await newPage();
    await page.goto(String(saved.get('url')));
    await page.getByLabel('Admin key').fill('wrong');
    await page.getByRole('button', { name: 'Sign in' }).click();
    expect(await page.getByRole('alert').textContent()).toContain('not an admin key');
    await page.getByLabel('Admin key').fill(ADMIN_KEY);
    await page.getByRole('button', { name: 'Sign in' }).click();

    expect(await page.getByRole('heading', { name: /^Connect/ }).textContent()).toBe(`Connect ${NAME}?`);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('dl').textContent()).toContain(new URL(app.url).host);
    let address = `new-${release.replace('.', '')}@agents.test`;
    if (isDynamic) await page.getByLabel('New address').fill(address.replace(/@.*/, ''));
    else {
      ({ address } = await postern.createIdentity());
      await page.reload();
      await page.getByLabel('Act as').selectOption(address);
    }
    await page.getByRole('button', { name: 'Approve' }).click();
    await page.waitForURL(`${app.url}/callback?*`);

    const answer = new URL(page.url()).searchParams;
    expect(answer.get('state')).toBe('the state');
    await transport.finishAuth(answer.get('code') ?? '', answer.get('iss') ?? '');
    const client = await connectMcp(release, newTransport());
    onTestFinished(client.close);
    expect((await client.call('whoami')).address).toBe(address);

    const first = saved.get('tokens').access_token;
    await postern.clock.advance(HOUR);
    expect((await client.call('mail_list_messages')).messages).toEqual([]);
    expect(saved.get('tokens').access_token).not.toBe(first);

    const { grants } = (await postern.admin.get(`/v1/oauth/grants?address=${address}`)).body;
    await postern.admin.delete(`/v1/oauth/grants/${grants[0].id}`);
    await expect(client.call('whoami')).rejects.toThrow();
  });

  test("another origin's page can neither frame the consent page nor use the owner's cookie", async () => {
    const page = await newPage();
    await page.request.post(`${postern.url}/ui/api/session`, { data: { token: ADMIN_KEY } });
    const hostile = `<iframe src="${postern.url}/ui/oauth/authorize"></iframe>
      <form method="post" enctype="text/plain" action="${postern.url}/ui/api/v1/identities"><button>Go</button></form>`;
    app.answer((_, response) => void response.setHeader('Content-Type', 'text/html').end(hostile), '/hostile');
    await page.goto(`${app.url}/hostile`);
    expect(page.frames()[1]?.url()).not.toContain('/ui/oauth');
    const [response] = await Promise.all([page.waitForResponse(/identities/), page.getByRole('button').click()]);
    expect(response.status()).toBe(403);
  });
});
