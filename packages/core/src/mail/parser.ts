import { service } from '../platform/context.ts';
import { createParserPool } from './parse/parser-pool.ts';

export const parserOf = service((ctx) => {
  const pool = createParserPool({ assetsDir: ctx.assetsDir });
  ctx.onClose(() => pool.close());
  return pool;
});
