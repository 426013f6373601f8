#!/usr/bin/env node
// Committed, because package managers link a bin before anything is built.
import { existsSync } from 'node:fs';

const bundle = new URL('../../../dist/postern.js', import.meta.url);
if (existsSync(bundle)) {
  await import(bundle.href);
} else {
  console.error('postern: not built yet. Run "npm run setup" in its folder.');
  process.exitCode = 1;
}
