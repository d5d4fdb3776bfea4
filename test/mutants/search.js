// Prints the first of a few seeds at which a scenario shows one of some violations, or null.
// A change of timing shifts every seed, so none is pinned.
import { runScenario } from '../../dist/sim/index.js';

const SEEDS = 10;

const [scenario, ...kinds] = process.argv.slice(2);
let found = null;
for (let seed = 1; seed <= SEEDS && !found; seed++) {
  const { violations } = await runScenario(scenario, { seed });
  const violation = violations.find(({ kind }) => kinds.includes(kind));
  if (violation) found = { seed, kind: violation.kind, message: violation.message };
}
console.log(JSON.stringify(found));
