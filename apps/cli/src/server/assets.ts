import { fileURLToPath } from 'node:url';

/** The built folder. This module runs from a chunk, one level below it. */
export const ASSETS_DIR = fileURLToPath(new URL('..', import.meta.url));
