import { fileURLToPath } from 'node:url';

export const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

/** The built program and its assets. Every test run builds it first. */
export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
