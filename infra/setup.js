// Installs the workspace and builds it, with nothing but Node.js and npm. Plain JavaScript: it runs before any install.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// pnpm runs `prepare` at the end of every install, the one below included.
if (process.env.npm_lifecycle_event === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  process.exit(0);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Postern needs Node.js 20.19 or newer; this is ${process.versions.node}.`);
  process.exit(1);
}

// npm hands its own flags down. Those of `npm install --global` or `npm pack --dry-run` must not steer this install.
const OUTER_FLAGS = /^npm_config_(global|location|prefix|omit|production|dry_run|json|force)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name)));

function run(doing, command, ...args) {
  console.error(`${doing}…`);
  const { status, stdout, stderr, error } = spawnSync(command, args, { env, encoding: 'utf8', maxBuffer: 2 ** 26 });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(1);
}

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  run('Installing dependencies', 'npx', '--yes', packageManager, 'install', ...flags);
}
run('Building', 'npm', 'run', 'build');

// `npm install --global <git URL>` prepares its temporary clone with a second global install, which links the
// destination to the clone. npm would then unpack into that link and delete what it points to.
const destination = `${process.env.npm_config_global_prefix}/lib/node_modules/postern`;
if (/git-clone\w+$/.test(process.cwd()) && existsSync(destination) && realpathSync(destination) === process.cwd()) {
  unlinkSync(destination);
  mkdirSync(destination);
}
