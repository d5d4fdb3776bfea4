// Makes a process load the mutants that MUTANT names, in place of the built files:
//
//   MUTANT=low-epoch node --import ./test/mutants/apply.js dist/sim/cli/main.js run SCENARIO
import { register } from 'node:module';
import '../harness/unbundled.js';
import { mutatedSources } from './sources.js';

if (process.env.MUTANT) {
  const data = mutatedSources(process.env.MUTANT.split(','));
  register('./load-hook.js', import.meta.url, { data });
  // Or the command that replays a failure would pass.
  process.env.SHARDLAB_INVOCATION = `env MUTANT=${process.env.MUTANT} node --import ./test/mutants/apply.js dist/sim/cli/main.js`;
  // A sweep runs its seeds in child processes, which would otherwise pass them unmutated.
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --import ${import.meta.url}`;
}
