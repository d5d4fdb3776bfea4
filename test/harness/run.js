// Runs each test file in its own process. uvu exits with 0 when a hook throws or a suite never
// runs, so a file passes only if it also reports that all of its one or more tests passed.
//
//   node test/harness/run.js [--outside] [PART_OF_A_PATH...]
import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { parseArgs } from 'node:util';

const FILE_TIME_LIMIT_MS = 600_000;

const { values, positionals } = parseArgs({
  options: { outside: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const files = readdirSync('test', { recursive: true })
  .map((name) => join('test', name))
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => path.startsWith(`test${sep}outside${sep}`) === values.outside)
  .filter((path) => positionals.length === 0 || positionals.some((part) => path.includes(part)))
  .sort((a, b) => statSync(b).size - statSync(a).size);

function run(file) {
  const options = {
    timeout: FILE_TIME_LIMIT_MS,
    maxBuffer: 2 ** 26,
    env: { ...process.env, NO_COLOR: '1' },
  };
  return new Promise((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', file], options, (error, stdout, stderr) => {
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
    passed += result.passed;
    failed += result.failed;
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
