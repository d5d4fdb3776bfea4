// Lists the code that some seeds of a scenario never run. No checker can catch a bug there.
//
//   node test/mutants/reach.js [SCENARIO] [SEEDS] [FIRST_SEED] [--lines]

import { readdirSync, readFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const FOLDERS = ['nodes', 'coordinator', 'proto/rpc', 'sim/client', 'sim/transfer/backup'];
/** Real I/O, and what a front brings to scenarios, are not what a simulation is to test. */
const LEFT_OUT = /\.io\.js$|\/scenario\//;
const NO_CODE = /^(\/?\*|\/\/|import |[\])};,]*$)/;

const options = { lines: { type: 'boolean' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [scenario = 'everything', seeds = 20, first = 1] = positionals;

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { detailed: true, callCount: true });
const { runScenario } = await import('../../dist/sim/index.js');
for (let seed = Number(first); seed < Number(first) + Number(seeds); seed++) {
  const { verdict } = await runScenario(scenario, { seed });
  if (verdict === 'pass') continue;
  console.log(`Seed ${seed}: ${verdict}`);
  process.exitCode = 1;
}
const { result } = await session.post('Profiler.takePreciseCoverage');
const scripts = new Map(result.map(({ url, functions }) => [url, functions]));

/** Each line of code in a built file, and whether its first character was run. */
function linesOf(path) {
  const source = readFileSync(path, 'utf8');
  const isRun = new Uint8Array(source.length);
  // A range comes before those within it.
  for (const { ranges } of scripts.get(pathToFileURL(path).href) ?? [])
    for (const { startOffset, endOffset, count } of ranges)
      isRun.fill(Number(count > 0), startOffset, endOffset);
  return [...source.matchAll(/^( *)(\S.*)$/gm)]
    .filter(([, , text]) => !NO_CODE.test(text))
    .map(({ 1: indent, 2: text, index }) => ({ text, isRun: isRun[index + indent.length] }));
}

const fronts = readdirSync('dist/sim/fronts', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `sim/fronts/${name}`);
for (const folder of [...FOLDERS, ...fronts]) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${folder}/${name.replace(/ts$/, 'js')}`)
    .filter((path) => !LEFT_OUT.test(path))
    .map((path) => ({ path, lines: linesOf(`dist/${path}`) }));
  const all = files.flatMap(({ lines }) => lines);
  console.log(`${folder}: ${all.filter(({ isRun }) => isRun).length} of ${all.length} lines run`);
  for (const { path, lines } of files) {
    const left = lines.filter(({ isRun }) => !isRun);
    if (left.length > 0) console.log(`  ${path}: ${left.length} not run`);
    if (values.lines) for (const { text } of left) console.log(`      ${text}`);
  }
}
