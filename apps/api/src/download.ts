import { create as contentDisposition } from 'content-disposition';

// RFC 6838 §4.2
const MEDIA_TYPE = /^[\w!#$&^.+-]{1,127}\/[\w!#$&^.+-]{1,127}$/;

/** Headers that make a browser save someone else's file and never run it. */
export const downloadHeaders = (filename: string, contentType: string) => ({
  'Content-Type': MEDIA_TYPE.test(contentType) ? contentType : 'application/octet-stream',
  'Content-Disposition': contentDisposition(filename.replace(/[/\\]/g, '_'), {
    fallback: filename.replace(/[^\w .()+,=@-]/g, '_'),
  }),
  'Content-Security-Policy': "default-src 'none'; sandbox",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
});
