import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shardlab, temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';
import { RIGHT, WRONG } from './programs/table.js';

const test = tests();
const TIME_LIMIT_MS = 600_000;
const run = (words) => shardlab(['test', ...words], { timeout: TIME_LIMIT_MS });
const only = (hazards) => hazards.flatMap((name) => ['--hazard', name]);
/** With it, only the programs of these names run. */
const isChosen = ([name]) => process.env.SHARDLAB_PROGRAMS?.split(',').includes(name) ?? true;

for (const [name, [words, hazard, kind]] of Object.entries(WRONG).filter(isChosen)) {
  const fails = async () => {
    const { code, stdout, stderr } = await run(['--json', ...only([hazard]), ...words]);
    assert.equal(code, 1, stderr);
    const [{ counts, cause, cure, replay }] = JSON.parse(stdout).hazards;
    assert.ok(counts[kind] > 0, stdout);
    assert.ok(cause && cure && replay.includes(`--hazard ${hazard} -- `));
  };
  test(`${name} fails ${hazard} with ${kind}`, fails, TIME_LIMIT_MS);
}

for (const [name, [words, hazards]] of Object.entries(RIGHT).filter(isChosen)) {
  const passes = async () => {
    const { code, stdout, stderr } = await run([...only(hazards), ...words]);
    assert.equal(code, 0, stdout + stderr);
  };
  test(`the right program ${name} passes`, passes, TIME_LIMIT_MS);
}

test(
  'bad usage exits with 2, and names the cause',
  async () => {
    for (const [words, cause] of [
      [[], /Give your program after --/],
      [['--hazard', 'jion', '--', 'true'], /no hazard "jion".*join/],
      [['--deletes', '--', 'true'], /--match or --where/],
      [['--', 'no-such-program'], /not on the PATH/],
    ]) {
      const { code, stderr } = await run(words);
      assert.equal(code, 2);
      assert.match(stderr, cause);
    }
  },
  TIME_LIMIT_MS,
);

test(
  'a failure on a quiet cluster ends the run, and is in each report and in the written scenario',
  async () => {
    const [junit, report, folder] = ['a.xml', 'a.html', 'hazards'].map((name) =>
      join(temporaryFolder(), name),
    );
    const program = ['--records', '20', '--', 'shardlab', 'scan', 'users', '--limit', '19'];
    const { code, stdout } = await run(['--junit', junit, '--report', report, ...program]);
    assert.equal(code, 1);
    assert.match(
      stdout,
      /^FAIL {2}quiet .*1 missing-record\n\nquiet: .*Cause: .*Cure: .*Repeat: .*until quiet passes/s,
    );
    assert.match(readFileSync(junit, 'utf8'), /name="quiet".*<failure type="missing-record"/s);
    assert.match(readFileSync(report, 'utf8'), /--hazard quiet/);
    assert.equal((await run(['--write', folder, ...program])).code, 0);
    const again = await shardlab(['run', join(folder, 'quiet.yaml'), '--mode', 'processes']);
    assert.match(again.stdout, /FAIL 1 missing-record/);
  },
  TIME_LIMIT_MS,
);

test.run();
