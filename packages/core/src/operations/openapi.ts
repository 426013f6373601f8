import { z } from 'zod';
import type { Operation } from './operation.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

type RouteSpec = Omit<Operation, 'output' | 'handler'>;

/** A route that answers with bytes of the media type `produces`. */
export type RawRouteSpec = RouteSpec & { produces: string };

const SCHEMAS = '#/components/schemas/';

export const pathParameters = (operation: Pick<Operation, 'path'>) =>
  [...operation.path.matchAll(/:(\w+)/g)].map((match) => match[1] as string);

export const takesBody = ({ method }: Pick<Operation, 'method'>) => method === 'POST' || method === 'PUT';

export const inputJsonSchema = (operation: Pick<Operation, 'input'>) =>
  z.toJSONSchema(operation.input, { io: 'input' });

const jsonContent = (schema: unknown) => ({ 'application/json': { schema } });

/** Converts a schema, moving those with an `id` into `components`. */
function convert(schema: z.ZodType, io: 'input' | 'output', components: Record<string, unknown>): JsonSchema {
  // Wrapped, so that a root with an id becomes a reference like any other.
  const text = JSON.stringify(z.toJSONSchema(z.object({ root: schema }), { io }), (key, value) => {
    if (key === '$ref') return value.replace('#/$defs/', SCHEMAS);
    // zod spells out the safe-integer range, and closes objects that a later version may add fields to.
    if (Math.abs(value) === Number.MAX_SAFE_INTEGER) return undefined;
    return io === 'output' && key === 'additionalProperties' && value === false ? undefined : value;
  });
  const { properties, $defs } = JSON.parse(text);
  Object.assign(components, $defs);
  return properties.root;
}

function errorResponses(operation: RouteSpec) {
  const errors: Record<number, string[]> = { 400: ['invalid_request'] };
  const add = (status: number, ...codes: string[]) => {
    errors[status] = [...new Set([...(errors[status] ?? []), ...codes])];
  };
  if (takesBody(operation)) {
    add(400, 'invalid_json');
    add(413, 'request_too_large');
  }
  if (operation.access !== 'public') {
    add(401, 'unauthorized');
    add(403, 'forbidden: …');
  }
  if (operation.idempotent) {
    add(409, 'idempotency_in_flight');
    add(422, 'idempotency_key_reused');
  }
  for (const [status, codes] of Object.entries(operation.errors ?? {})) add(Number(status), ...codes);
  return Object.entries(errors).map(([status, codes]) => [
    status,
    { description: codes.map((code) => `\`${code}\``).join(', '), content: jsonContent({ $ref: `${SCHEMAS}Error` }) },
  ]);
}

function describe(operation: RouteSpec, content: object, components: Record<string, unknown>) {
  const { properties = {}, required = [], ...rest } = convert(operation.input, 'input', components);
  const inPath = pathParameters(operation);
  const fields = Object.entries(properties);
  const bodyFields = takesBody(operation) ? fields.filter(([name]) => !inPath.includes(name)) : [];
  const bodyRequired = required.filter((name) => !inPath.includes(name));
  const parameters: object[] = fields
    .filter((field) => !bodyFields.includes(field))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: required.includes(name),
      explode: (schema as JsonSchema).type === 'array' ? false : undefined,
      schema,
    }));
  if (operation.idempotent) {
    parameters.push({ name: 'Idempotency-Key', in: 'header', schema: { type: 'string', maxLength: 128 } });
  }
  const success = { description: 'Success', content };
  return {
    operationId: operation.id,
    tags: [operation.path.split('/')[2] ?? 'discovery'],
    summary: operation.summary,
    description: operation.description,
    'x-access': operation.access,
    security: operation.access === 'public' ? [] : undefined,
    parameters,
    requestBody:
      bodyFields.length > 0
        ? {
            required: bodyRequired.length > 0,
            content: jsonContent({ ...rest, properties: Object.fromEntries(bodyFields), required: bodyRequired }),
          }
        : undefined,
    responses: Object.fromEntries([
      ...(operation.statuses ?? [200]).map((status) => [status, success]),
      ...errorResponses(operation),
    ]),
  };
}

const templateOf = ({ path }: RouteSpec) => path.replace(/:(\w+)/g, '{$1}');

export const describeRawRoute = (route: RawRouteSpec) =>
  [templateOf(route), { get: describe(route, { [route.produces]: {} }, {}) }] as const;

export type OpenApiPaths = Record<string, Record<string, object>>;

/** The OpenAPI 3.1 document. `otherPaths` describes the streams and downloads that are not operations. */
export function openApiDocument(operations: Operation[], version: string, otherPaths: OpenApiPaths) {
  const schemas: Record<string, unknown> = {
    Error: {
      type: 'object',
      properties: { error: { type: 'string' }, details: {}, retryAfterSec: { type: 'integer' } },
      required: ['error'],
      additionalProperties: true,
    },
  };
  const paths: OpenApiPaths = structuredClone(otherPaths);
  for (const operation of operations) {
    const path = templateOf(operation);
    const content = jsonContent(convert(operation.output, 'output', schemas));
    paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(operation, content, schemas) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Postern', version, license: { name: 'MIT', identifier: 'MIT' } },
    security: [{ bearer: [] }],
    paths,
    components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } }, schemas },
  };
}
