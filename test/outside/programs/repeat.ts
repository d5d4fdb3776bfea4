// Gives each program of the table a whole default run of `shardlab test`, seed after seed, and
// counts the right verdicts. It takes hours at its full counts, so CI does not run it.
//
//   npm run test:programs -- [--wrong 10] [--right 50] [--brief] [NAME...]
//
// With --brief a program gets only the hazards that the table names for it.
import { parseArgs } from 'node:util';
import { shardlab } from '../../harness/cli.js';
import { RIGHT, WRONG } from './table.js';

const { values, positionals } = parseArgs({
  options: {
    wrong: { type: 'string', default: '10' },
    right: { type: 'string', default: '50' },
    brief: { type: 'boolean' },
  },
  allowPositionals: true,
});

for (const [table, expected, times] of [
  [WRONG, 'fail', Number(values.wrong)],
  [RIGHT, 'pass', Number(values.right)],
]) {
  for (const [name, [given, named]] of Object.entries(table)) {
    if (times === 0 || (positionals.length > 0 && !positionals.includes(name))) continue;
    const chosen = values.brief ? [named].flat().flatMap((each) => ['--hazard', each]) : [];
    const words = [...chosen, ...given];
    let [agreed, seconds] = [0, 0];
    for (let seed = 1; seed <= times; seed++) {
      const { stdout, stderr } = await shardlab(
        ['test', '--json', '--seed', String(seed), ...words],
        { timeout: 0 },
      );
      const { verdict, wallSeconds = 0, hazards = [] } = JSON.parse(stdout || '{}');
      seconds += wallSeconds;
      if (verdict === expected) agreed++;
      else
        console.log(
          `${name}, seed ${seed}:\n${stderr}`,
          hazards.filter((each) => each.verdict !== 'pass'),
        );
    }
    console.log(
      `${name}: ${expected} ${agreed} of ${times}, ${(seconds / times).toFixed(1)} s a run`,
    );
    if (agreed < times) process.exitCode = 1;
  }
}
