import { describeApi } from '@postern/api/openapi';
import { configurationPage } from './configuration.ts';
import { operationTypes, schemaTypes } from './sdk.ts';

/** Every committed file that is derived from the source, by its path in the repository. */
export async function derivedFiles(): Promise<Record<string, string>> {
  const openApi = `${JSON.stringify(describeApi(), null, 2)}\n`;
  return {
    'packages/sdk/openapi.json': openApi,
    'packages/sdk/src/schema.gen.ts': await schemaTypes(JSON.parse(openApi)),
    'packages/sdk/src/operations.gen.ts': operationTypes(JSON.parse(openApi)),
    'docs/configuration.md': configurationPage(),
  };
}
