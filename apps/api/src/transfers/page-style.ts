export const STYLE = `
body { min-height: 100dvh; display: grid; grid-template-columns: minmax(0, 29rem); place-content: center; gap: 1rem;
  padding: 1.5rem 1rem; font-size: 1rem; overflow-wrap: anywhere; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.25rem; padding: clamp(1.25rem, 6vw, 2rem);
  background: var(--card); border: 1px solid var(--line); border-radius: 1rem; box-shadow: 0 8px 30px #0000000d; }
h1, p, blockquote, ul { margin: 0; }
svg { width: 2.25rem; fill: none; stroke: var(--accent); stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round; }
h1 { font-size: 1.5rem; line-height: 1.25; letter-spacing: -0.01em; margin-bottom: 0.4rem; }
p, small, footer { color: var(--muted); }
b { color: var(--text); font-weight: 600; }
small, footer { font-size: 0.85rem; }
footer { text-align: center; }
blockquote { padding: 0.75rem 1rem; background: var(--page); border-radius: 0.6rem; white-space: pre-wrap; }
form { display: grid; gap: 0.75rem; }
label { font-weight: 600; font-size: 0.9rem; margin-bottom: -0.35rem; }
input { width: 100%; padding: 0.6rem; text-align: center; font: 1.6rem ui-monospace, monospace; letter-spacing: 0.3em;
  color: inherit; background: var(--page); border: 1px solid var(--muted); border-radius: 0.6rem; }
input:focus-visible { outline-offset: -1px; }
button, li a { padding: 0.75rem 1rem; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer;
  color: var(--on-accent); background: var(--accent); border: 0; border-radius: 0.6rem; }
button:hover, li a:hover { filter: brightness(1.1); }
.quiet { color: var(--accent); background: none; margin: -0.5rem 0; }
[role=alert] { padding: 0.75rem 1rem; color: var(--warn); background: var(--warn-back); border-radius: 0.6rem; }
ul { padding: 0; border-bottom: 1px solid var(--line); }
li { display: flex; gap: 1rem; align-items: center; justify-content: space-between; padding: 0.75rem 0;
  border-top: 1px solid var(--line); }
li b { font-size: 0.9rem; font-weight: 500; }
li small { display: block; }
li a { flex: none; padding: 0.65rem 0.75rem; font-size: 0.85rem; }
`;
