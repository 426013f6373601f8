import { html } from 'hono/html';
import type { z } from 'zod';
import type { Html } from '../pages/page.ts';

export type Schema = z.core.JSONSchema.JSONSchema;

export interface Field {
  name: string;
  schema: Schema;
  required?: boolean;
  description?: string;
}

/** Descriptions mark code with backticks, and use no other Markdown. */
export const prose = (text = '') =>
  text.split('`').map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));

const itemsOf = (schema: Schema) => (schema.type === 'array' ? (schema.items as Schema | undefined) : undefined);
const choicesOf = (schema: Schema) => schema.anyOf ?? schema.oneOf;
const either = (parts: (Html | string)[]) => html`${parts.map((part, index) => (index > 0 ? html` | ${part}` : part))}`;

export function typeOf(schema: Schema): Html {
  const name = schema.$ref?.split('/').at(-1);
  if (name) return html`<a href="#schema-${name}">${name}</a>`;
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  if (values) return either(values.map((value) => JSON.stringify(value)));
  const choices = choicesOf(schema);
  if (choices) return either(choices.map(typeOf));
  const items = itemsOf(schema);
  if (items) return html`list of ${typeOf(items)}`;
  return either([schema.format ?? schema.type ?? 'any'].flat());
}

function limitsOf(schema: Schema): string {
  const range = (min: number | undefined, max: number | undefined, unit = '') =>
    max !== undefined && `${min === undefined ? 'Up to' : `${min} to`} ${max.toLocaleString('en')}${unit}.`;
  return [
    range(schema.minimum, schema.maximum),
    range(schema.minLength, schema.maxLength, ' characters'),
    range(schema.minItems, schema.maxItems, ' items'),
    'default' in schema && `Default ${JSON.stringify(schema.default)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A schema's fields, each followed by those nested in it. Named schemas are left to their own entries. */
export function fieldsOf(schema: Schema, prefix = ''): Field[] {
  const items = itemsOf(schema);
  if (items) return fieldsOf(items, `${prefix}[]`);
  const choices = choicesOf(schema);
  if (choices) return choices.flatMap((choice) => fieldsOf(choice, prefix));
  return Object.entries((schema.properties ?? {}) as Record<string, Schema>).flatMap(([key, field]) => {
    const name = prefix ? `${prefix}.${key}` : key;
    return [{ name, schema: field, required: schema.required?.includes(key) }, ...fieldsOf(field, name)];
  });
}

export const fieldTable = (fields: Field[]) =>
  fields.length > 0 &&
  html`<table>${fields.map(
    ({ name, schema, required, description }) => html`<tr>
<th scope="row"><code>${name}</code>${!required && html` <small>optional</small>`}</th>
<td><code>${typeOf(schema)}</code></td>
<td>${prose(description ?? schema.description)} <span class="muted">${limitsOf(schema)}</span></td></tr>`,
  )}</table>`;
