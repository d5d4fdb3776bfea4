// Shows that a scenario catches each mutant, and passes at the same seed without it.
//
//   node test/mutants/run.js [MUTANT...]
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { runScenario } from '../../dist/sim/index.js';
import { mutatedSources } from './sources.js';
import { COVERS, MUTANTS } from './table.js';

const APPLY = ['--import', './test/mutants/apply.js'];
const TIME_LIMIT_MS = 300_000;

/** Runs a script under mutants, and resolves to the JSON that it prints. */
function mutated(names, words) {
  const env = { ...process.env, MUTANT: names.join() };
  const options = { env, timeout: TIME_LIMIT_MS, maxBuffer: 2 ** 26 };
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [...APPLY, ...words], options, (error, stdout) =>
      stdout ? resolve(JSON.parse(stdout)) : reject(error),
    );
  });
}

/** Resolves to the lines that tell how the mutant was caught. Rejects if it was not. */
async function caught(name) {
  if (!MUTANTS[name]) throw new Error(`The mutants are: ${Object.keys(MUTANTS).join(', ')}.`);
  const { scenario, shows, coveredBy } = MUTANTS[name];
  const own = `test/mutants/scenarios/${scenario}.yaml`;
  const file = existsSync(own) ? own : scenario;
  const names = coveredBy ? [name, coveredBy] : [name];
  mutatedSources(names);
  const found = await mutated(names, ['test/mutants/search.js', file, ...shows]);
  if (!found) throw new Error(`No seed of ${file} gave ${shows.join(' or ')}.`);

  const { seed, kind, message } = found;
  const command = ['dist/sim/cli/main.js', 'run', file, '--seed', String(seed)];
  const controls = { 'no mutant': await runScenario(file, { seed }) };
  for (const alone of coveredBy ? names : []) {
    controls[`${alone} alone`] = await mutated([alone], [...command, '--json']);
  }
  for (const [control, { verdict }] of Object.entries(controls)) {
    if (verdict !== 'pass')
      throw new Error(`With ${control}, seed ${seed} of ${file}: ${verdict}.`);
  }
  return [
    ...(coveredBy ? [`covered, so broken with ${coveredBy} (${COVERS[coveredBy].rule})`] : []),
    `${scenario}, seed ${seed}: ${kind}. It passes with ${Object.keys(controls).join(', and with ')}.`,
    message,
    `MUTANT=${names} node ${[...APPLY, ...command].join(' ')}`,
  ];
}

const waiting = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MUTANTS);
let passed = 0;
let failed = 0;

async function work() {
  for (let name = waiting.shift(); name; name = waiting.shift()) {
    const heading = MUTANTS[name] ? `${name} (rule ${MUTANTS[name].rule})` : name;
    try {
      console.log([`caught ${heading}`, ...(await caught(name))].join('\n       '));
      passed++;
    } catch (error) {
      console.log(`FAIL   ${heading}\n       ${error.message}`);
      failed++;
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
