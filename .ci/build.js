// Compiles the source into dist/, and bundles the dashboard's and the reports' browser code.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync } from 'node:fs';
import { build } from 'esbuild';

const BROWSER = 'sim/dashboard/browser';

async function compile() {
  // Not bin/tsc: early releases of Node 20 cannot run a module that has no extension.
  const words = ['node_modules/typescript/lib/tsc.js'];
  const [code] = await once(spawn(process.execPath, words, { stdio: 'inherit' }), 'exit');
  if (code !== 0) process.exitCode = 1;
}

cpSync('proto/generated', 'dist/proto/generated', { recursive: true });
await Promise.all([
  compile(),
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
chmodSync('dist/sim/cli/main.js', 0o755);
