import type { Operation } from '@postern/core/operations/operation';
import { z } from 'zod';
import type { ToolSpec } from './spec.ts';

type Schema = z.core.JSONSchema.JSONSchema;
export type ObjectSchema = { type: 'object'; properties: Record<string, Schema>; required: string[] };

const ADDED_OUTPUT = {
  notice: z.string().optional().describe('From the server: how to go on.'),
  truncated: z.array(z.object({ part: z.string(), length: z.int(), nextOffset: z.int() })).optional(),
};

const TIMEOUT_OUTPUT = {
  timedOut: z.literal(true).describe('Nothing came in time, and the usual fields are absent.'),
  timeoutSec: z.number(),
  recent: z.array(z.object({ id: z.string(), from: z.string(), subject: z.string(), reason: z.string() })),
};

/**
 * JSON Schema that any client takes: without references, a dialect or patterns, whose syntax model providers
 * restrict. The operation still checks all of it. Output stays open to fields that a later version adds.
 */
function portable(schema: z.ZodType, io: 'input' | 'output', omit: string[] = []): ObjectSchema {
  const { $defs = {}, $schema: _dialect, ...root } = z.toJSONSchema(schema, { io });
  function simplify({ $ref, ...own }: Schema): Schema {
    const { id: _id, pattern: _pattern, ...node } = { ...($ref && $defs[$ref.replace('#/$defs/', '')]), ...own };
    if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
    if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
    if (io === 'output' && node.additionalProperties === false) delete node.additionalProperties;
    if (node.items) node.items = simplify(node.items as Schema);
    if (node.anyOf) node.anyOf = node.anyOf.map(simplify);
    if (node.oneOf) node.oneOf = node.oneOf.map(simplify);
    if (node.properties) {
      const kept = Object.entries(node.properties).filter(([name]) => !omit.includes(name));
      node.properties = Object.fromEntries(kept.map(([name, field]) => [name, simplify(field as Schema)]));
      node.required = node.required?.filter((name) => !omit.includes(name)) ?? [];
    }
    return node;
  }
  return simplify(root) as ObjectSchema;
}

export function inputSchemaOf(operation: Operation, spec: ToolSpec, forIdentity: boolean): ObjectSchema {
  const schema = portable(operation.input, 'input', Object.keys(spec.fixed ?? {}));
  const nameOf = (field: string) => spec.rename?.[field]?.to ?? field;
  const properties: Record<string, Schema> = {};
  for (const [field, property] of Object.entries(schema.properties)) {
    properties[nameOf(field)] = {
      ...property,
      ...(spec.rename?.[field]?.description && { description: spec.rename[field].description }),
      ...(spec.defaults?.[field] !== undefined && { default: spec.defaults[field] as number }),
    };
  }
  const own = forIdentity ? spec.own : undefined;
  if (own) properties[own] = { ...properties[own], description: 'Your own address when left out.' };
  if (properties.timeoutSec) properties.timeoutSec.description = 'How long to wait; more than 50 counts as 50.';
  for (const field of spec.onRequest ?? []) {
    properties[field] = { type: 'boolean', description: `Also return \`${field}\`, which is seldom needed.` };
  }
  if (operation.idempotent) {
    const description = 'Any unique text. A retry with the same key does nothing twice.';
    properties.idempotencyKey = { type: 'string', maxLength: 128, description };
  }
  return { ...schema, properties, required: schema.required.map(nameOf).filter((name) => name !== own) };
}

export function outputSchemaOf(operation: Operation, spec: ToolSpec): ObjectSchema {
  const schema = portable(operation.output, 'output', spec.omit);
  const timesOut = operation.errors?.[408] !== undefined;
  const added = portable(z.object({ ...ADDED_OUTPUT, ...(timesOut && TIMEOUT_OUTPUT) }), 'output');
  return {
    type: 'object',
    properties: { ...schema.properties, ...added.properties },
    required: timesOut ? [] : schema.required,
  };
}
