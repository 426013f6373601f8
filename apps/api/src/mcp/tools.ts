import type { Tool as ToolListing } from '@modelcontextprotocol/server';
import type { Caller } from '@postern/core/identities/caller';
import { OPERATIONS } from '@postern/core/operations';
import { refusalOf } from '@postern/core/operations/authorize';
import type { Operation } from '@postern/core/operations/operation';
import { type Context, service } from '@postern/core/platform/context';
import { PART_OPERATIONS } from './parts.ts';
import { inputSchemaOf, type ObjectSchema, outputSchemaOf } from './schemas.ts';
import type { ToolSpec } from './spec.ts';
import { TOOL_TABLE } from './table.ts';

export interface Tool extends ToolSpec {
  operation: Operation;
  inputSchemas: Record<Caller['kind'], ObjectSchema>;
}

const operations = new Map([...OPERATIONS, ...PART_OPERATIONS].map((operation) => [operation.id, operation]));

/** Every tool, by its name. */
export const TOOLS = new Map<string, Tool>(
  Object.entries(TOOL_TABLE).flatMap(([id, specs]) => {
    const operation = operations.get(id);
    if (!operation) throw new Error(`The tool table names the unknown operation ${id}`);
    return [specs].flat().map((spec) => {
      const inputSchemas = {
        admin: inputSchemaOf(operation, spec, false),
        identity: inputSchemaOf(operation, spec, true),
      };
      return [spec.name, { ...spec, operation, inputSchemas }] as const;
    });
  }),
);

/** A tool that is switched off stays listed, so that the model can tell its user which setting is missing. */
function switchedOffNote(ctx: Context, { precondition }: Operation): string {
  try {
    precondition?.(ctx);
    return '';
  } catch (error) {
    return ` Switched off on this server (${(error as Error).message}).`;
  }
}

const listingsOf = service((ctx) =>
  [...TOOLS.values()].map((tool) => ({
    tool,
    listing: {
      name: tool.name,
      description: tool.description + switchedOffNote(ctx, tool.operation),
      annotations: tool.annotations,
      outputSchema: outputSchemaOf(tool.operation, tool),
    },
  })),
);

/** The tools that this caller may use. */
export const listTools = (ctx: Context, caller: Caller) =>
  listingsOf(ctx)
    .filter(({ tool }) => !refusalOf(tool.operation, caller) && (tool.offeredTo?.(caller) ?? true))
    .map(({ tool, listing }) => ({ ...listing, inputSchema: tool.inputSchemas[caller.kind] }) as ToolListing);
