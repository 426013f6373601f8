import type { OpenApiPaths } from '@postern/core/operations/openapi';

const json = (description: string, schema: string) => ({
  description,
  content: { 'application/json': { schema: { $ref: `#/components/schemas/${schema}` } } },
});
const refusal = (codes: string) => json(codes, 'Error');
const bytes = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };
const parameter = (name: string, place: string, description: string) => ({
  name,
  in: place,
  required: place === 'path',
  description,
  schema: { type: 'string' },
});

const path = [parameter('id', 'path', "The transfer's id."), parameter('name', 'path', 'Up to 255 characters.')];
const shared = { tags: ['transfers'], 'x-access': 'identity' };
const refusals = {
  401: refusal('unauthorized'),
  404: refusal('not_found'),
  410: refusal('transfer_expired, transfer_revoked'),
  503: refusal('storage_unavailable, database_unavailable'),
};

export const TRANSFER_PATHS: OpenApiPaths = {
  '/v1/transfers/{id}/files/{name}': {
    put: {
      ...shared,
      operationId: 'uploadTransferFile',
      summary: 'Upload a file to a transfer',
      description: 'The body is the file. The same name again replaces it; an upload that is cut off leaves nothing.',
      parameters: path,
      requestBody: { required: true, content: bytes },
      responses: {
        201: json('The file is stored.', 'TransferFile'),
        400: refusal('invalid_request'),
        409: refusal('transfer_finalized, upload_superseded'),
        413: refusal('transfer_too_large, quota_exceeded, too_many_files'),
        429: refusal('too_many_uploads'),
        ...refusals,
      },
    },
    get: {
      ...shared,
      operationId: 'downloadTransferFile',
      summary: 'Download a file that was sent to your DID',
      parameters: [...path, parameter('Range', 'header', 'One range, such as `bytes=1000-`.')],
      responses: {
        200: { description: 'The file, as an attachment.', content: bytes },
        206: { description: 'The range that was asked for.', content: bytes },
        403: refusal('forbidden: transfer recipient required'),
        416: refusal('range_not_satisfiable'),
        429: refusal('too_many_downloads'),
        ...refusals,
      },
    },
  },
};
