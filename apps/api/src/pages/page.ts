import { hash } from 'node:crypto';
import { html, raw } from 'hono/html';

export type Html = ReturnType<typeof html>;

const BASE_STYLE = `
:root { color-scheme: light dark; --page: #f6f6f4; --card: #fff; --text: #1c1d1f; --muted: #5d6168; --line: #dedfdc;
  --accent: #1f5fd1; --on-accent: #fff; --good: #16713f; --warn: #7d5200; --warn-back: #fdf3d9; --bad: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #131416; --card: #1c1e21; --text: #e9eaec; --muted: #a0a5ad; --line: #33363b; --accent: #7fb0ff;
    --on-accent: #0b1526; --good: #6fd39b; --warn: #f0c66b; --warn-back: #332a14; --bad: #ff9a91; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.55 system-ui, sans-serif; }
a { color: var(--accent); }
code, pre { font: 0.88em/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.muted { color: var(--muted); }
`;

/** Makes a function that answers with whole pages in one style. They run no script and load nothing. */
export function pageRenderer(ownStyle: string) {
  const style = BASE_STYLE + ownStyle;
  // No `form-action`: Chromium applies it to the redirect that takes a code back to its client.
  const policy = `default-src 'none'; style-src 'sha256-${hash('sha256', style, 'base64')}'; base-uri 'none'; frame-ancestors 'none'`;
  return async (title: string, body: Html, status = 200) => {
    // The referrer tag outranks a proxy's `no-referrer`, under which forms would post with `Origin: null`.
    const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="same-origin">
<title>${title} · Postern</title>
<style>${raw(style)}</style>
</head>
<body>${body}</body>
</html>`;
    return new Response(page.toString(), {
      status,
      headers: {
        'Content-Type': 'text/html; charset=utf-8',
        'Content-Security-Policy': policy,
        'Cache-Control': 'no-store',
        'X-Content-Type-Options': 'nosniff',
      },
    });
  };
}
