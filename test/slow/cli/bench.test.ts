import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resultText } from '../../../sim/cli/output/bench-text.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const bench = (words, options = {}) => shardlab(['bench', ...words.split(' ')], options);
const ONCE = '--repeats 1 --warm-ups 0';

test('a migration on processes reports what moved, its states and the foreground', async () => {
  const { code, stdout, stderr } = await bench(
    `migration --from 1 --replicas 1 --records 1,000 --partitions 8 --watch 200ms --read-rate 100 ${ONCE} --json`,
  );
  assert.equal(code, 0, stderr);
  const [{ measures, nodes, writePauses, timeline }] = JSON.parse(stdout).variants;
  assert.ok(Math.abs(measures.records.median - 500) < 100);
  assert.ok(Math.abs(measures.bytesRatio.median - 1) < 0.2);
  assert.ok(measures['read.before.p50'].median > 0 && measures['state.copying.p50']);
  assert.deepEqual(
    nodes.map(({ id, before }) => [id, before > 0]),
    [
      ['n1', true],
      ['n2', false],
    ],
  );
  assert.equal(writePauses.length, 4);
  assert.equal(timeline.phases[1].from, 0);
});

test('a sweep picks a setting, and a slower run than its baseline exits with 1', async () => {
  const sweep = 'migration --mode virtual --partitions 8 --data-size 16MB --copy-bandwidth 1MB,2MB';
  const first = await bench(`${sweep} --max-p99 10s --json`);
  const result = JSON.parse(first.stdout);
  assert.match(result.choice.variant, /copy-bandwidth 2MB/);
  assert.match(resultText(result), /^Time to settle .*2MB.*1MB.* 0\.\d+× +better/m);

  const { seconds } = result.variants[0].measures;
  seconds.max /= 2;
  const path = join(temporaryFolder(), 'baseline.json');
  writeFileSync(path, `\uFEFF${JSON.stringify(result)}`);
  const second = await bench(`${sweep} --baseline ${path} --csv`);
  assert.equal(second.code, 1);
  assert.match(second.stderr, /^Regression in .*1MB.*Time to settle went from .*\n$/);
  assert.ok(second.stdout.includes(`,seconds,s,${seconds.median},`));

  result.variants[0].measures = {};
  writeFileSync(path, JSON.stringify(result));
  assert.match((await bench(`${sweep} --baseline ${path}`)).stderr, /Cannot read the baseline/);
});

test('a real death under a limited link is held against its simulation', async () => {
  const { code, stdout, stderr } = await bench(
    `migration --from 2 --records 2000 --partitions 16 --watch 100ms --read-rate 50 --write-rate 20 --link 1MB --kill-at 50% --check-virtual --send-cost 2us ${ONCE} --json`,
  );
  assert.equal(code, 0, stderr);
  const [{ measures, nodes, timeline }] = JSON.parse(stdout).variants;
  const { seconds, shortSeconds, bytesAgain, simulatedSeconds, simulationError } = measures;
  assert.ok(shortSeconds.median > 0 && shortSeconds.median < seconds.median);
  assert.ok(timeline.deathAt > 0 && bytesAgain.median > 0);
  assert.equal(nodes[0].after, 0);
  assert.equal(simulationError.median, 100 * (simulatedSeconds.median / seconds.median - 1));
});

test('a calibration is saved, and gives a later simulation the same costs', async () => {
  const path = join(temporaryFolder(), 'costs.json');
  const question = `migration --mode virtual --from 1 --replicas 1 --partitions 8 --records 2000 --read-rate 100 --write-rate 0 --calibration ${path} --json`;
  const measures = async (words) => {
    const { code, stdout, stderr } = await bench(words);
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout).variants[0].measures;
  };
  const first = await measures(`${question} --calibrate`);
  const { format, entries } = JSON.parse(readFileSync(path, 'utf8'));
  assert.equal(format, 1);
  assert.ok(Object.values(entries[0].costs).every((ms) => Number(ms) > 0));
  const second = await measures(`${question} --read-cost 7us`);
  assert.deepEqual([second.sendCost.median, second.readCost.median], [first.sendCost.median, 7000]);
});

test('jobs are held against the bulk load of the same run', async () => {
  const { code, stdout, stderr } = await bench(
    `job --nodes 1 --replicas 1 --records 500 --partitions 8 ${ONCE} --json`,
  );
  assert.equal(code, 0, stderr);
  const { lua, load, luaRatio } = JSON.parse(stdout).variants[0].measures;
  assert.ok(Math.abs((luaRatio.median * load.median) / lua.median - 1) < 0.01);
});

test('bad input is refused before anything starts', async () => {
  for (const [words, message] of [
    ['scan --peer valkey', /no valkey-server on PATH. Install it/],
    ['migration --data-size 1GB', /--data-size needs --mode virtual/],
    ['migration --calibrate', /--calibrate needs --mode virtual or --check-virtual/],
    ['migration --records 2,000,000,000', /records need --mode virtual/],
    ['migration --mode virtual --records 5 --data-size 1GB', /--records or --data-size, not both/],
    ['migration --mode virtual --read-cost 20', /a number and a unit, as in 500ns/],
    ['migration --kill-at 0.5', /a share from 1% to 99%, or never/],
    ['migration --kill-at 50% --replicas 1', /Give --replicas 2/],
    ['migration --kill-at 50% --from 3 --to 2', /1 of 2 nodes cannot hold 2 copies/],
    ['migration --link 1Gbit --peer valkey', /links cannot be limited/],
    ['load --records 100,000,000 --record-size 1MB', /need at least 190.* this machine has/],
    ['failover --replicas 2,1', /Give --replicas 2/],
    ['load --baseline package.json', /Cannot read the baseline/],
  ] as const) {
    const { code, stderr } = await bench(words, { env: { PATH: '' } });
    assert.deepEqual([code, message.test(stderr)], [2, true], stderr);
  }
});

test.run();
