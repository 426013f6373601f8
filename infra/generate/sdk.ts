import { EVENT_TYPES, RELAY_EVENT_TYPES } from '@postern/core/events/types';
import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';

interface Described {
  operationId: string;
  summary?: string;
  description?: string;
  parameters?: { name: string; in: string; required?: boolean }[];
  requestBody?: { required?: boolean; content: object };
  responses: Record<string, { description: string; content?: object }>;
}

const GENERATED = '// Generated from openapi.json by `npm run generate`. Do not edit.\n';

const isJson = (content?: object) => content !== undefined && 'application/json' in content;

export const schemaTypes = async (document: unknown) =>
  GENERATED + astToString(await openapiTS(document as OpenAPI3, { defaultNonNullable: false, silent: true }));

/** The route table and the client's method signatures. */
export function operationTypes(document: { paths: Record<string, Record<string, object>> }): string {
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({ path, method, ...(described as Described) })),
  );
  const jsonRoutes = routes.filter(
    ({ responses, requestBody }) =>
      isJson((responses[200] ?? responses[201])?.content) && (!requestBody || isJson(requestBody.content)),
  );
  const errorCodes = routes
    .flatMap(({ responses }) => Object.entries(responses))
    .flatMap(([status, { description }]) => (Number(status) >= 400 ? [...description.matchAll(/`([^`…]+)`/g)] : []))
    .map((match) => JSON.stringify(match[1]));

  const table = routes.map(({ operationId, method, path, parameters = [] }) => {
    const takesKey = parameters.some(({ name }) => name === 'Idempotency-Key');
    return `  ${operationId}: ['${method.toUpperCase()}', '${path}'${takesKey ? ', true' : ''}],`;
  });
  const signatures = jsonRoutes.map(({ operationId: id, summary, description, parameters = [], requestBody }) => {
    const needsInput = requestBody?.required || parameters.some((parameter) => parameter.required);
    return `  /** ${[summary, description].filter(Boolean).join('. ').replaceAll('*/', '*\\/')} */
  ${id}(input${needsInput ? '' : '?'}: Input<'${id}'>, options?: RequestOptions): Promise<Output<'${id}'>>;`;
  });

  return `${GENERATED}import type { components, operations } from './schema.gen.ts';
import type { RequestOptions } from './transport.ts';

export type Schemas = components['schemas'];

type JsonOf<Part> = Part extends { content: { 'application/json': infer Json } } ? Json : never;
type OrNothing<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;

/** An operation's path parameters, query and body, as one object. */
export type Input<Id extends keyof operations> = object &
  OrNothing<operations[Id]['parameters']['path']> &
  OrNothing<operations[Id]['parameters']['query']> &
  OrNothing<JsonOf<operations[Id]['requestBody']>>;

export type Output<Id extends keyof operations> = JsonOf<
  operations[Id]['responses'][keyof operations[Id]['responses'] & (200 | 201)]
>;

export type ErrorCode =
  | ${[...new Set(errorCodes)].sort().join('\n  | ')};

/** The events that any webhook may subscribe to. */
export const EVENT_TYPES = ${JSON.stringify(EVENT_TYPES)} as const;

/** The events that only a \`relay\` webhook may subscribe to. */
export const RELAY_EVENT_TYPES = ${JSON.stringify(RELAY_EVENT_TYPES)} as const;

export const ROUTES = {
${table.join('\n')}
} as const;

export const JSON_OPERATIONS = [
${jsonRoutes.map(({ operationId }) => `  '${operationId}',`).join('\n')}
] as const;

export interface Operations {
${signatures.join('\n')}
}
`;
}
