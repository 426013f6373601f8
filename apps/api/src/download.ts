import { create as contentDisposition } from 'content-disposition';

/** Headers that make a browser save someone else's file and never run it. The mail parser vets `contentType`. */
export const downloadHeaders = (filename: string, contentType: string) => ({
  'Content-Type': contentType,
  'Content-Disposition': contentDisposition(filename.replace(/[/\\]/g, '_'), {
    fallback: filename.replace(/[^\w .()+,=@-]/g, '_'),
  }),
  'Content-Security-Policy': "default-src 'none'; sandbox",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
});
