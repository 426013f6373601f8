import { OPERATIONS } from '@postern/core/operations';
import { type OpenApiPaths, openApiDocument } from '@postern/core/operations/openapi';
import { VERSION } from '@postern/core/platform/version';
import { describeRawRoutes } from './raw-route.ts';
import { RAW_ROUTES } from './raw-routes.ts';
import { TRANSFER_PATHS } from './transfers/openapi.ts';

/** The routes that stream or send bytes, which their own modules describe. */
const OTHER_PATHS: OpenApiPaths = { ...describeRawRoutes(RAW_ROUTES), ...TRANSFER_PATHS };

export const describeApi = () => openApiDocument(OPERATIONS, VERSION, OTHER_PATHS);
