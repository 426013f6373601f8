import { type Context, service } from '@postern/core/platform/context';
import { publicUrl } from '@postern/core/platform/settings';
import { html } from 'hono/html';
import { describeApi } from '../openapi.ts';
import { pageRenderer } from '../pages/page.ts';
import { type Field, fieldsOf, fieldTable, prose, type Schema, typeOf } from './schema.ts';

type Content = Record<string, { schema?: Schema }>;

/** What this page reads of an OpenAPI operation. */
interface Route {
  method: string;
  path: string;
  operationId: string;
  tags?: string[];
  summary?: string;
  description?: string;
  'x-access'?: string;
  security?: unknown[];
  parameters?: (Field & { in: string })[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

const render = pageRenderer(`
body { display: grid; grid-template-columns: 19rem minmax(0, 1fr); }
nav { position: sticky; top: 0; height: 100vh; overflow-y: auto; padding: 1.25rem; background: var(--card);
  border-right: 1px solid var(--line); font-size: .9rem; }
nav a { display: flex; gap: .5rem; align-items: baseline; padding: .2rem 0; color: inherit; text-decoration: none; }
nav a:hover { color: var(--accent); }
nav .method { flex: 0 0 3.2rem; }
summary { padding: .3rem 0; font-weight: 600; cursor: pointer; }
summary, h2 { text-transform: capitalize; }
main { max-width: 62rem; padding: 1rem 2.5rem 4rem; }
h2 { margin-top: 2.5rem; }
article { margin: 1rem 0; padding: 1.25rem 1.5rem; background: var(--card); border: 1px solid var(--line);
  border-radius: 10px; scroll-margin-top: 1rem; }
article:target { border-color: var(--accent); }
h3 { margin: 0 0 .3rem; }
h3 a { color: inherit; text-decoration: none; }
h4 { margin: 1.1rem 0 .3rem; color: var(--muted); font-size: .8rem; letter-spacing: .05em; text-transform: uppercase; }
p { margin: .4rem 0; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: .93rem; }
th, td { padding: .4rem .75rem .4rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
th { width: 28%; }
td:nth-child(2):not(:last-child) { width: 22%; }
small { color: var(--muted); font-weight: 400; }
pre { margin: 0; padding: .75rem 1rem; overflow-x: auto; background: var(--page); border-radius: 8px; }
.method { color: var(--accent); font: 700 .8em ui-monospace, monospace; }
.GET { color: var(--good); }
.PUT { color: var(--warn); }
.DELETE { color: var(--bad); }
@media (max-width: 50rem) {
  body { display: block; }
  nav { position: static; height: auto; }
  main { padding: 1rem; }
}
`);

const WHO: Record<string, string> = {
  public: 'No token needed.',
  admin: 'Admin key only.',
  identity: 'An admin key, or an identity without scopes.',
  token: 'Any token.',
  'identities:create': 'An admin key, or an identity with the scope `identities:create`.',
};

const whoMayCall = ({ 'x-access': access }: Route) =>
  access && (WHO[access] ?? `An admin key, or an identity without scopes or with \`${access}\`.`);

const method = (route: Route) => html`<span class="method ${route.method}">${route.method}</span>`;

function placeholder({ name, schema }: Field): unknown {
  const [first = schema] = schema.anyOf ?? [];
  if (first.enum) return first.enum[0];
  if (first.type === 'array') return [`<${name}>`];
  if (first.type === 'boolean') return true;
  if (first.type === 'integer' || first.type === 'number') return first.minimum ?? 1;
  return first.type === 'string' ? `<${name}>` : {};
}

/** The smallest request: its required fields only. */
function example(route: Route, origin: string): string {
  const required = (fields: Field[]) => fields.filter((field) => field.required && !/[.[]/.test(field.name));
  const query = required(route.parameters?.filter((parameter) => parameter.in === 'query') ?? []);
  const search = query.map((field) => `${field.name}=${placeholder(field)}`).join('&');
  const url = `${origin}${route.path.replace(/\{(\w+)\}/g, '<$1>')}${search && `?${search}`}`;
  const schema = route.requestBody?.content['application/json']?.schema;
  const body =
    schema && Object.fromEntries(required(fieldsOf(schema)).map((field) => [field.name, placeholder(field)]));
  return [
    `curl ${route.method === 'GET' ? '' : `-X ${route.method} `}'${url}'`,
    route.security?.length !== 0 && '-H "Authorization: Bearer $POSTERN_TOKEN"',
    body ? `--json '${JSON.stringify(body)}'` : route.requestBody && '--data-binary @file',
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}

const contentOf = (content: Content = {}) =>
  Object.entries(content).map(([mediaType, { schema }]) =>
    mediaType === 'application/json' && schema
      ? fieldTable(fieldsOf(schema)) || html`<p><code>${typeOf(schema)}</code></p>`
      : html`<p><code>${mediaType}</code></p>`,
  );

function routeEntry(route: Route, origin: string) {
  const responses = Object.entries(route.responses);
  const successes = responses.filter(([status]) => Number(status) < 300);
  const others = responses.filter((response) => !successes.includes(response));
  const parameters = ['path', 'query', 'header'].map((place) => {
    const table = fieldTable(route.parameters?.filter((parameter) => parameter.in === place) ?? []);
    return table && html`<h4>${place}</h4>${table}`;
  });
  return html`<article id="${route.operationId}">
<h3><a href="#${route.operationId}">${route.summary}</a></h3>
<p>${method(route)} <code>${route.path}</code> <small>· ${route.operationId}</small></p>
<p>${prose(route.description)} <span class="muted">${prose(whoMayCall(route))}</span></p>
${parameters}
${route.requestBody && html`<h4>Body</h4>${contentOf(route.requestBody.content)}`}
<h4>Response ${successes.map(([status]) => status).join(' or ')}</h4>${contentOf(successes[0]?.[1].content)}
<h4>Other responses</h4>
<table>${others.map(([status, { description }]) => html`<tr><th scope="row">${status}</th><td>${prose(description)}</td></tr>`)}</table>
<h4>Example</h4><pre>${example(route, origin)}</pre>
</article>`;
}

const referenceOf = service(({ settings }) => {
  const { info, paths, components } = describeApi();
  const origin = publicUrl(settings);
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([verb, route]) => ({ ...route, path, method: verb.toUpperCase() }) as Route),
  );
  const tagOf = (route: Route) => route.tags?.[0] ?? 'other';
  const groups = [...new Set(routes.map(tagOf))]
    .sort()
    .map((tag) => ({ tag, routes: routes.filter((route) => tagOf(route) === tag) }));
  const schemas = Object.entries(components.schemas as Record<string, Schema>).sort(([a], [b]) => a.localeCompare(b));

  return html`<nav aria-label="Contents">
${groups.map(
  ({ tag, routes }) => html`<details><summary>${tag}</summary>
${routes.map((route) => html`<a href="#${route.operationId}">${method(route)} ${route.summary}</a>`)}</details>`,
)}
<details><summary>Objects</summary>${schemas.map(([name]) => html`<a href="#schema-${name}">${name}</a>`)}</details>
</nav>
<main>
<h1>Postern API <small>${info.version}</small></h1>
<p>Send an admin key, an identity token or an OAuth access token as <code>Authorization: Bearer …</code> to
<code>${origin}</code>. Bodies are JSON, and a failure is an <a href="#schema-Error">Error</a>.</p>
<p>The same reference for programs: <a href="/openapi.json">openapi.json</a>. For MCP clients: <code>POST /mcp</code>.</p>
${groups.map(({ tag, routes }) => html`<h2>${tag}</h2>${routes.map((route) => routeEntry(route, origin))}`)}
<h2>Objects</h2>
${schemas.map(
  ([name, schema]) =>
    html`<article id="schema-${name}"><h3>${name}</h3><p>${prose(schema.description)}</p>${fieldTable(fieldsOf(schema)) || typeOf(schema)}</article>`,
)}
</main>`;
});

/** The OpenAPI document as one page, which needs no script. */
export const referencePage = (ctx: Context) => render('API reference', referenceOf(ctx));
