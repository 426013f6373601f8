import type { Link } from '@postern/core/transfers/link';
import { formatDate, formatSize, plural, summarize, visibleName } from '@postern/core/transfers/wording';
import { html } from 'hono/html';
import { type Html, pageRenderer } from '../pages/page.ts';
import { STYLE } from './page-style.ts';

const render = pageRenderer(STYLE);

const layout = (title: string, content: Html, status?: number) =>
  render(
    title,
    html`<main>
  <svg viewBox="2 2 20 20" aria-hidden="true"><path d="M3 7.5 12 3l9 4.5v9L12 21l-9-4.5zm0 0 9 4.5 9-4.5M12 12v9M7.5 5.25l9 4.5"/></svg>
  ${content}
</main>
<footer>Sent with Postern</footer>`,
    status,
  );

const alert = (text?: string) => text && html`<p role="alert">${text}</p>`;

const heading = ({ transfer, files }: Link) => html`<header>
    <h1 dir="auto">${transfer.title ?? 'Files for you'}</h1>
    <p><b>${transfer.senderAddress}</b> sent you ${summarize(files)}.</p>
  </header>`;

const until = ({ transfer }: Link) => html`<small>Expires ${formatDate(transfer.expiresAt)}.</small>`;

/** Whoever holds the link sees this much, so the address is only hinted at. */
const hint = ({ recipient }: Link) => html`<b>${recipient.recipient.replace(/^(.).*@/u, '$1•••@')}</b>`;

export const welcomePage = (link: Link, path: string) =>
  layout(
    'Files for you',
    html`${heading(link)}
  <p>To make sure that it is you, we will send a one-time code to ${hint(link)}.</p>
  <form method="post" action="${path}/code"><button>Send me a code</button></form>
  ${until(link)}`,
  );

export const codePage = (link: Link, path: string, problem?: string, status?: number) =>
  layout(
    'Enter your code',
    html`<header>
    <h1>Enter your code</h1>
    <p>We sent six digits to ${hint(link)}. They can take a minute to arrive.</p>
  </header>
  ${alert(problem)}
  <form method="post" action="${path}/verify">
    <label for="code">Code</label>
    <input id="code" name="code" inputmode="numeric" autocomplete="one-time-code" maxlength="20" required autofocus>
    <button>Show the files</button>
  </form>
  <form method="post" action="${path}/code"><button class="quiet">Send a new code</button></form>`,
    status,
  );

export const filesPage = (link: Link, path: string) =>
  layout(
    link.transfer.title ?? 'Files for you',
    html`${heading(link)}
  ${link.transfer.message && html`<blockquote dir="auto">${link.transfer.message}</blockquote>`}
  <ul>${link.files.map(
    ({ id, name, size }) => html`
    <li>
      <div><b><bdi>${visibleName(name)}</bdi></b><small>${formatSize(size)}</small></div>
      <a href="${path}/files/${id}" aria-label="Download ${visibleName(name)}">Download</a>
    </li>`,
  )}
  </ul>
  ${until(link)}`,
  );

const ASK_AGAIN = 'Ask the sender to send the files again.';

const NOTICES: Record<string, [title: string, advice: string]> = {
  not_found: ['This link leads nowhere', 'Check that you copied all of it. If you did, the files are no longer here.'],
  transfer_expired: ['These files have expired', ASK_AGAIN],
  transfer_revoked: ['The sender withdrew these files', 'They can no longer be downloaded.'],
  rate_limited: ['Too many requests', 'Wait a minute, then reload this page.'],
};

export function noticePage(error: string, status: number): Promise<Response> {
  const [title, advice] = NOTICES[error] ?? ['That did not work', 'Nothing is lost. Try again in a moment.'];
  return layout(title, html`<header><h1>${title}</h1><p>${advice}</p></header>`, status);
}

/** What a refusal about codes means to the person; nothing for any other. */
export function codeProblem(error: string, { triesLeft, retryAfterSec }: Record<string, unknown>): string | undefined {
  const problems: Record<string, string> = {
    code_malformed: 'A code has six digits.',
    code_wrong: `That is not the code. You have ${plural(Number(triesLeft), 'more try', 'more tries')}.`,
    code_spent: 'This code has expired or was tried too often. Ask for a new one.',
    codes_limited: `Several codes were sent already. Use the newest, or ask again in ${plural(Math.ceil(Number(retryAfterSec) / 60), 'minute')}.`,
    codes_exhausted: `No more codes can be sent for this link. ${ASK_AGAIN}`,
  };
  return problems[error];
}
