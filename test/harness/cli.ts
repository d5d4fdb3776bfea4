import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const BINARY = createRequire(import.meta.url).resolve(
  '#package/dist/bundled/sim/cli/main.js',
);

/**
 * Starts the built binary. Gives the `child`, `ended` (a promise of its code, stdout and stderr)
 * and `printed(pattern)`, which waits for either output to match.
 */
export function startShardlab(words, { input, env, ...options } = {}) {
  const child = spawn(process.execPath, [BINARY, ...words.map(String)], {
    ...options,
    env: { ...process.env, SHARDLAB_DIR: undefined, SHARDLAB_COORDINATOR: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      child.emit('printed');
    });
  }
  child.stdin.on('error', () => {}).end(input);
  const ended = new Promise((resolve) => {
    child.on('close', (code, signal) => resolve({ code, signal, ...output }));
  });
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        if (pattern.test(output.stdout) || pattern.test(output.stderr)) resolve({ ...output });
      };
      child.on('printed', look);
      look();
      ended.then(() => reject(new Error(`Ended without ${pattern}: ${output.stderr}`)));
    });
  return { child, ended, printed };
}

/** Runs the built binary to its end: `{ code, stdout, stderr }`. Options: input, env, cwd. */
export function shardlab(words, options = {}) {
  return startShardlab(words, options).ended;
}

/** NODE_OPTIONS with which each process loads this module, and shares the product's with it. */
export function preloading(module) {
  return `--import ${pathToFileURL('test/harness/unbundled.js')} --import ${module}`;
}

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that is removed when the test file ends. */
export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'shardlab-test-')));
  return folders.at(-1);
}
