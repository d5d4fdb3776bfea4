// Runs each test file in its own process. uvu exits with 0 when a hook throws or a suite never
// runs, so a file passes only if it also reports that all of its one or more tests passed.
// The tests run against the build, so run `npm run build` first.
//
//   node test/harness/run.js [--outside | --slow] [--jobs N] [--record] [PART_OF_A_PATH...]
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { LATE_OPTIMISING, SWEEP_FLAGS } from '../../dist/sim/runtime/processes/v8-flags.io.js';

/** Most files run a few seeds, and end before eagerly optimised code would repay its compiling. */
const V8_FLAGS = [...SWEEP_FLAGS, ...LATE_OPTIMISING];
const FILE_TIME_LIMIT_MS = 1_800_000;
/** The seconds that each file took. `--record` rewrites those of the files that pass. */
const DURATIONS = 'test/harness/durations.json';

const { values, positionals } = parseArgs({
  options: {
    outside: { type: 'boolean' },
    slow: { type: 'boolean' },
    jobs: { type: 'string' },
    record: { type: 'boolean' },
  },
  allowPositionals: true,
});
/** The folders whose tests run only when their option is given. */
const APART = ['outside', 'slow'];
const isChosen = (path) =>
  APART.every((name) => path.startsWith(`test${sep}${name}${sep}`) === !!values[name]);
const sources = readdirSync('test', { recursive: true })
  .map((name) => join('test', name))
  .filter((path) => path.endsWith('.ts') && !path.includes('node_modules'));
const durations = JSON.parse(readFileSync(DURATIONS, 'utf8'));
// The longest start first, so that none runs alone at the end. A new file may be the longest.
const expectedSeconds = (path) => durations[path] ?? FILE_TIME_LIMIT_MS / 1000;
const files = sources
  .filter((path) => path.endsWith('.test.ts'))
  .filter(isChosen)
  .filter((path) => positionals.length === 0 || positionals.some((part) => path.includes(part)))
  .sort((a, b) => expectedSeconds(b) - expectedSeconds(a));

// Under tsx each file would spend a second on loading the source. In dist/ it finds that built.
if (!values.outside)
  await build({ entryPoints: sources, outbase: '.', outdir: 'dist', sourcemap: true });

function run(file) {
  const words = values.outside
    ? ['--import', 'tsx', file]
    : [...V8_FLAGS, '--enable-source-maps', join('dist', file.replace(/ts$/, 'js'))];
  const options = {
    timeout: FILE_TIME_LIMIT_MS,
    maxBuffer: 2 ** 26,
    env: { ...process.env, NO_COLOR: '1' },
  };
  return new Promise((resolve) => {
    execFile(process.execPath, words, options, (error, stdout, stderr) => {
      const count = (label) =>
        Number(new RegExp(`^ +${label}: +(\\d+)`, 'm').exec(stdout)?.[1] ?? 0);
      const passed = count('Passed');
      const failed = count('Total') - passed || (error || passed === 0 ? 1 : 0);
      resolve({
        passed,
        failed,
        output: `${stdout}${stderr}${error?.killed ? 'Did not exit.' : ''}`,
      });
    });
  });
}

let passed = 0;
let failed = files.length === 0 ? 1 : 0;
if (files.length === 0) console.log('No test file matches.');

async function work() {
  for (let file = files.shift(); file; file = files.shift()) {
    const started = performance.now();
    const result = await run(file);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(`${result.failed ? 'FAIL' : 'ok  '} ${file} (${result.passed} in ${seconds} s)`);
    if (result.failed) console.log(result.output);
    else durations[file] = Math.ceil(seconds);
    passed += result.passed;
    failed += result.failed;
  }
}

await Promise.all(Array.from({ length: Number(values.jobs ?? availableParallelism()) }, work));
if (values.record) {
  const kept = Object.entries(durations).filter(([path]) => sources.includes(path));
  writeFileSync(DURATIONS, `${JSON.stringify(Object.fromEntries(kept.sort()), undefined, 2)}\n`);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
