import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';
import { small } from '../../sim/scenario/small.js';

const test = tests();
const cwd = temporaryFolder();
const read = (file) => readFileSync(join(cwd, file), 'utf8');

// Only the last fault moves a partition, which is what a per-node scan cannot follow.
const harmless = Array.from({ length: 19 }, (_, index) => ({
  at: `${20 * index}ms`,
  do: 'delay',
  node: `n${1 + (index % 3)}`,
  by: '1ms',
  for: '50ms',
}));
const faults = [...harmless, { when: { scan: '5%' }, do: 'kill', node: 'n2', for: '500ms' }];
const data = [{ set: 'users', generate: 400 }];
writeFileSync(join(cwd, 'mine.yaml'), stringify(small({ data, faults })));

async function run(line, expectedCode) {
  const result = await shardlab(line.split(' '), { cwd });
  assert.equal(result.code, expectedCode, `${line}: ${result.stdout}${result.stderr}`);
  return result;
}

async function json(line, expectedCode) {
  return JSON.parse((await run(`${line} --json`, expectedCode)).stdout);
}

test('a sweep takes its share of the seeds, and each has the trace of a run by itself', async () => {
  const swept = await json('run mine.yaml --seed 5 --seeds 5 --shard 2/2 --hashes --coverage', 0);
  assert.deepEqual([swept.runs, swept.passed, swept.failingSeeds], [2, 2, []]);
  assert.deepEqual(Object.keys(swept.traceHashes), ['6', '8']);
  const down = swept.coverage.find(({ from, to }) => from === 'active' && to === 'down');
  assert.deepEqual([down.count, down.faults.kill], [2, 2]);

  const { scenario, mode, verdict, traceHash, faultsFired, violations, scans } = await json(
    'run mine.yaml --seed 8',
    0,
  );
  assert.deepEqual(
    [scenario, mode, verdict, traceHash, faultsFired, violations, scans[0].delivered],
    ['mine', 'virtual', 'pass', swept.traceHashes[8], 20, [], 400],
  );
});

test('a shard without a seed is refused, since it would pass', async () => {
  assert.match((await run('run mine.yaml --seeds 2 --shard 3/4', 2)).stderr, /no seed to run/);
});

test('a failing sweep tells a story, writes JUnit and prints a command that replays it', async () => {
  const { stdout } = await run('run mine.yaml --strategy per-node --seeds 2 --junit out.xml', 1);
  const [story] = /finished without record \d+ of users/.exec(stdout);
  assert.match(stdout, /is in partition \d+.*fault: kill n2/s);
  assert.match(read('out.xml'), /tests="2" failures="2".*<failure type="missing-record"/s);
  const [, replay] = /Replay with: shardlab (.*)/.exec(stdout);
  assert.ok((await run(replay, 1)).stdout.includes(story));
});

test('a failure among twenty faults shrinks to the one that causes it', async () => {
  const { faultsFired, shrunk } = await json('run mine.yaml --strategy per-node --shrink', 1);
  assert.deepEqual([faultsFired, shrunk.kind], [20, 'missing-record']);
  const kept = parse(read(shrunk.file)).faults;
  assert.deepEqual(
    kept.map((fault) => [fault.do, fault.node]),
    [['kill', 'n2']],
  );
  assert.ok((await json(`run ${shrunk.file}`, 1)).counts['missing-record'] > 0);
});

test('a wrong file or option is refused before anything runs', async () => {
  writeFileSync(join(cwd, 'typo.yaml'), 'faults:\n  - { at: 1s, do: kil, node: n1 }\n');
  assert.match((await run('run typo.yaml', 2)).stderr, /line 2: .*"kill"/);
  assert.match((await run('run mine.yaml --junit no/out.xml', 2)).stderr, /Cannot write/);
});

test.run();
