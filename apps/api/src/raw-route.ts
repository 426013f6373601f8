import { authorize } from '@postern/core/operations/authorize';
import { describeRawRoute, type RawRouteSpec } from '@postern/core/operations/openapi';
import type { Call } from '@postern/core/operations/operation';
import { validate } from '@postern/core/operations/validate';
import type { Context } from '@postern/core/platform/context';
import type { z } from 'zod';
import { type App, callerOf, callFor, type Request } from './request.ts';
import { inputReader } from './rest.ts';

/** A GET route that is checked like an operation but answers with a stream or bytes. */
export interface RawRoute<Input extends z.ZodObject = z.ZodObject> extends RawRouteSpec {
  input: Input;
  respond(ctx: Context, input: z.output<Input>, call: Call, c: Request): Promise<Response>;
}

export const rawRoute = <Input extends z.ZodObject>(route: RawRoute<Input>) => route as unknown as RawRoute;

export function mountRawRoutes(app: App, ctx: Context, routes: RawRoute[]): void {
  for (const route of routes) {
    const readInput = inputReader(ctx, route);
    app.get(route.path, async (c) => {
      const call = callFor(ctx, c, await callerOf(ctx, c));
      authorize(route, call.caller);
      return route.respond(ctx, validate(route.input, await readInput(c)), call, c);
    });
  }
}

export const describeRawRoutes = (routes: RawRoute[]) => Object.fromEntries(routes.map(describeRawRoute));
