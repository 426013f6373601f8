import { hasDocument } from '@postern/core/oauth/clients';
import type { ConsentRequest, Refusal } from '@postern/core/oauth/consent';
import { isLoopback } from '@postern/core/oauth/resource';
import { html } from 'hono/html';
import { type Html, pageRenderer } from '../pages/page.ts';

const render = pageRenderer(`
main { max-width: 30rem; margin: 8vh auto 2rem; padding: 0 1rem; }
.brand { margin: 0 0 .75rem .25rem; font-weight: 650; letter-spacing: .02em; }
.card { padding: 1.75rem; background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
h1 { margin: 0 0 .5rem; font-size: 1.3rem; line-height: 1.3; overflow-wrap: anywhere; }
p { margin: .5rem 0; }
dl { margin: 1.25rem 0; padding: .25rem 1rem .9rem; border: 1px solid var(--line); border-radius: 8px; }
dt { margin-top: .65rem; color: var(--muted); font-size: .85rem; }
dd { margin: 0; overflow-wrap: anywhere; }
dd code { display: block; color: var(--muted); }
label { display: block; margin: 1rem 0 .3rem; font-weight: 600; }
input, select, button { width: 100%; padding: .6rem .75rem; font: inherit; color: inherit; background: var(--card);
  border: 1px solid var(--muted); border-radius: 8px; }
.address { display: flex; gap: .5rem; align-items: center; white-space: nowrap; }
form:has(option:checked:not([value=""])) .new { display: none; }
.buttons { display: flex; flex-direction: row-reverse; gap: .75rem; margin-top: 1.5rem; }
button { font-weight: 600; cursor: pointer; }
.primary { color: var(--on-accent); background: var(--accent); border-color: var(--accent); }
.warning { padding: .65rem .9rem; color: var(--warn); background: var(--warn-back); border-radius: 8px; font-size: .9rem; }
.problem { color: var(--bad); font-weight: 600; }
.after { margin: 1rem .25rem; font-size: .85rem; }
`);

const card = (content: Html, after?: Html) =>
  html`<main><p class="brand">Postern</p><div class="card">${content}</div>${after}</main>`;

const alert = (problem: string | undefined) => problem && html`<p class="problem" role="alert">${problem}</p>`;

export const errorPage = (problem: string, status: number, after?: Html) =>
  render(
    'Cannot connect',
    card(
      html`<h1>This connection cannot go ahead</h1>${alert(problem)}
<p class="muted">Nothing was shared. Go back to the app and start again.</p>`,
      after,
    ),
    status,
  );

/** The form posts to the page's own URL, whose query is the authorization request. */
export const signInPage = (problem?: string, status = 200) =>
  render(
    'Sign in',
    card(html`<h1>Sign in to connect an app</h1>
<p class="muted">Only the owner of this server can approve a connection. The app never sees your key.</p>
${alert(problem)}
<form method="post">
<label for="token">Admin key</label>
<input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
<div class="buttons"><button class="primary">Sign in</button></div>
</form>`),
    status,
  );

export interface ConsentForm {
  request: ConsentRequest;
  /** The request, signed for this session. */
  ticket: string;
  addresses: string[];
  /** There are more identities than `addresses` holds. */
  incomplete: boolean;
  domain: string;
  problem?: string;
}

/** MCP authorization, "Localhost Redirect URI Risks": show the redirect's host, and warn when it is this computer. */
function destination(redirectUri: string) {
  const url = new URL(redirectUri);
  const isApp = !url.protocol.startsWith('http');
  return { name: isApp ? `The app that opens ${url.protocol} links` : url.host, isLocal: isApp || isLoopback(url) };
}

export const refusalPage = ({ problem, errorUrl }: Refusal) =>
  errorPage(
    `The app's request is faulty: ${problem}.`,
    400,
    html`<p class="after muted">You have not approved this app. If you trust it, you can take the error back to it:
<a href="${errorUrl}">${destination(errorUrl).name}</a></p>`,
  );

function identityField({ addresses, incomplete }: ConsentForm) {
  const options = addresses.map((address) => html`<option value="${address}">${address}</option>`);
  return incomplete
    ? html`<input id="address" name="address" list="addresses" placeholder="An address, or empty for a new identity">
<datalist id="addresses">${options}</datalist>`
    : html`<select id="address" name="address"><option value="">A new identity</option>${options}</select>`;
}

export function consentPage(form: ConsentForm) {
  const { clientId, clientName, redirectUri } = form.request;
  const { name, isLocal } = destination(redirectUri);
  const identifiedBy = hasDocument(clientId) ? new URL(clientId).host : 'Nobody: the app chose its own name';
  return render(
    'Connect an app',
    card(
      html`<h1>Connect <bdi>${clientName}</bdi>?</h1>
<p class="muted">It will act as one identity: read and send its mail, and work on its tasks and transfers, within that
identity's scopes. It gets no admin rights.</p>
<dl>
<dt>Identified by</dt><dd><strong>${identifiedBy}</strong><code>${clientId}</code></dd>
<dt>Access goes to</dt><dd><strong>${name}</strong><code>${redirectUri}</code></dd>
</dl>
${isLocal && html`<p class="warning">Any program on this computer can claim this name. Approve only if you started this connection just now.</p>`}
${alert(form.problem)}
<form method="post">
<input type="hidden" name="ticket" value="${form.ticket}">
<label for="address">Act as</label>
${identityField(form)}
<div class="new">
<label for="localpart">New address</label>
<div class="address">
<input id="localpart" name="localpart" maxlength="63" placeholder="Random if empty" autocomplete="off" autocapitalize="none">
<span class="muted">@${form.domain}</span>
</div>
</div>
<div class="buttons">
<button class="primary" name="decision" value="approve">Approve</button>
<button name="decision" value="deny">Deny</button>
</div>
</form>`,
      html`<p class="after muted">You can revoke this at any time under <a href="/ui/oauth/grants">connected apps</a>.</p>`,
    ),
    form.problem ? 400 : 200,
  );
}
