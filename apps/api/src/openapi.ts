import { OPERATIONS } from '@postern/core/operations';
import { type OpenApiPaths, openApiDocument } from '@postern/core/operations/openapi';
import { VERSION } from '@postern/core/platform/version';

/** The routes that stream or send bytes, which their own modules describe. */
const OTHER_PATHS: OpenApiPaths = {};

export const describeApi = () => openApiDocument(OPERATIONS, VERSION, OTHER_PATHS);
