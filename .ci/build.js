// Compiles the source into dist/, and bundles the programs and the browser code.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const BROWSER = 'sim/dashboard/browser';
const ENTRIES = [
  'cli/main.js',
  'dashboard/live/main.js',
  'index.js',
  'launcher/detached-launcher.io.js',
  'runtime/processes/child.io.js',
];
/** Packages of many files that read none of their own as they run. */
const INLINED = ['@grpc/grpc-js', 'commander', 'pino', 'protobufjs', 'xstate', 'yaml', 'zod'];

async function compile() {
  // Not bin/tsc: early releases of Node 20 cannot run a module that has no extension.
  const words = ['node_modules/typescript/lib/tsc.js'];
  const [code] = await once(spawn(process.execPath, words, { stdio: 'inherit' }), 'exit');
  if (code !== 0) process.exitCode = 1;
}

/** Node takes three times as long to load a program from its 700 modules as from a bundle. */
function bundlePrograms() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  rmSync('dist/bundled', { recursive: true, force: true });
  return build({
    entryPoints: ENTRIES.map((path) => `dist/sim/${path}`),
    outbase: 'dist',
    outdir: 'dist/bundled',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
}

cpSync('proto/generated', 'dist/proto/generated', { recursive: true });
await Promise.all([
  compile().then(bundlePrograms),
  build({
    entryPoints: ['live', 'run', 'bench'].map((page) => ({
      in: `${BROWSER}/${page}/page.tsx`,
      out: page,
    })),
    outdir: 'dist/sim/dashboard/bundles',
    bundle: true,
    minify: true,
    target: 'es2022',
  }),
]);
for (const folder of ['dist', 'dist/bundled']) chmodSync(`${folder}/sim/cli/main.js`, 0o755);
