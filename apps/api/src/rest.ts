import { inputJsonSchema, pathParameters, takesBody } from '@postern/core/operations/openapi';
import type { Operation } from '@postern/core/operations/operation';
import { runOperation } from '@postern/core/operations/run';
import type { Context } from '@postern/core/platform/context';
import { invalidRequest } from '@postern/core/platform/errors';
import { type App, callerOf, callFor, type Request, readAsCaller, readJson } from './request.ts';
import { errorResponse, jsonResponse, largeJsonResponse } from './respond.ts';

const BOOLEANS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** A query string holds only text. What does not fit its type stays text, for the schema to refuse. */
function fromQuery(name: string, values: string[], type: unknown): unknown {
  if (type === 'array') return values.flatMap((value) => value.split(','));
  const [value = '', repeated] = values;
  if (repeated !== undefined) throw invalidRequest(name, 'must be given once');
  if (type === 'boolean') return BOOLEANS.get(value.toLowerCase()) ?? value;
  return (type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

/** Returns a function that gathers a request's path, query and body into the operation's one input object. */
export function inputReader(ctx: Context, operation: Pick<Operation, 'method' | 'path' | 'input' | 'maxBodyBytes'>) {
  const inPath = pathParameters(operation);
  let types: Map<string, unknown> | undefined;

  return async (c: Request): Promise<unknown> => {
    const query = Object.entries(c.req.queries());
    let given: unknown;
    if (takesBody(operation)) {
      if (query[0]) throw invalidRequest(query[0][0], 'belongs in the JSON body, not the query');
      given = await readJson(ctx, c, operation.maxBodyBytes);
    } else {
      const properties = () => Object.entries(inputJsonSchema(operation).properties ?? {});
      types ??= new Map(properties().map(([name, schema]) => [name, typeof schema === 'object' && schema.type]));
      // Templates such as `?address=&limit=` leave optional values empty.
      const filled = query.filter(([name, values]) => values.some(Boolean) || !types?.has(name));
      given = Object.fromEntries(filled.map(([name, values]) => [name, fromQuery(name, values, types?.get(name))]));
    }
    if (inPath.length === 0 || typeof given !== 'object' || given === null || Array.isArray(given)) return given;
    const repeated = inPath.find((name) => Object.hasOwn(given, name));
    if (repeated) throw invalidRequest(repeated, 'belongs in the path');
    return { ...given, ...c.req.param() };
  };
}

export function mountOperations(app: App, ctx: Context, operations: Operation[]): void {
  // A fixed segment such as `/v1/tasks/claim` must win over `/v1/tasks/:id`.
  for (const operation of operations.toSorted((a, b) => pathParameters(a).length - pathParameters(b).length)) {
    const readInput = inputReader(ctx, operation);
    app.on(operation.method, operation.path, async (c) => {
      const call = callFor(ctx, c, operation.access === 'public' ? undefined : await callerOf(ctx, c));
      try {
        const output = await runOperation(ctx, operation, call, () => readAsCaller(c, call, () => readInput(c)));
        const respond = c.env.room ? largeJsonResponse : jsonResponse;
        return respond(output, call.status ?? operation.statuses?.[0], call.headers);
      } catch (error) {
        return errorResponse(ctx, error, call.headers);
      }
    });
  }
}
