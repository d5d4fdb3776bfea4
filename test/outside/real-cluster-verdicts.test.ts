// Programs and scenarios on real Valkey and Redis clusters.
import assert from 'node:assert/strict';
import { explain, runScenario } from '../../sim/index.js';
import { shardlab } from '../harness/cli.js';
import { tests } from '../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 240_000;
const PROGRAMS = 'test/outside/programs';
const UNTIL_SAME_SLOTS = [process.execPath, `${PROGRAMS}/scan-until-same-slots.mjs`];

async function hazardsOf(options, command) {
  const words = ['test', '--system', 'valkey', '--json', ...options.split(' '), '--', ...command];
  const { code, stdout, stderr } = await shardlab(words);
  assert.ok(code < 2, stderr);
  return JSON.parse(stdout).hazards;
}

for (const [client, command] of [
  ["ioredis's Cluster", [process.execPath, `${PROGRAMS}/scan-each-primary.mjs`]],
  ["redis-py's RedisCluster", ['/usr/bin/python3', `${PROGRAMS}/scan-each-primary.py`]],
]) {
  const run = async () => {
    const [quiet, join] = await hazardsOf('--hazard quiet,join', command);
    assert.deepEqual([quiet.verdict, join.verdict], ['pass', 'fail']);
    const { story } = join.violations.find(({ kind }) => kind === 'missing-record');
    assert.match(story, /Record "key:\d+" is in slot (\d+)\..*slot \1 moves from n[123] to n4/s);
  };
  test(`a SCAN of each primary by ${client} passes quiet, and fails join`, run, TIME_LIMIT_MS);
}

test(
  "redis-py's scan_iter, which asks the primaries in turns, misses keys of a stuck migration",
  async () => {
    const program = ['/usr/bin/python3', `${PROGRAMS}/scan-each-primary.py`];
    const [ask] = await hazardsOf('--hazard ask', program);
    assert.ok(ask.counts['missing-record'] > 0, JSON.stringify(ask));
  },
  TIME_LIMIT_MS,
);

test(
  'a stuck migration costs keys whether the primaries are scanned in turn or at once',
  async () => {
    for (const order of ['in-turn', 'backwards', 'at-once']) {
      const [ask] = await hazardsOf('--hazard ask', [...UNTIL_SAME_SLOTS, order]);
      assert.ok(ask.counts['missing-record'] > 0, JSON.stringify(ask));
    }
  },
  TIME_LIMIT_MS,
);

test(
  'an export that ends while a primary is still frozen passes',
  async () => {
    const [pause] = await hazardsOf('--hazard pause', [...UNTIL_SAME_SLOTS, 'in-turn', 'careful']);
    assert.equal(pause.verdict, 'pass', JSON.stringify(pause));
  },
  TIME_LIMIT_MS,
);

test(
  'a primary that dies as it owes a value finds the export that skips it, and no other',
  async () => {
    const verdictOf = async (...words) =>
      (await hazardsOf('--hazard failed-get', [...UNTIL_SAME_SLOTS, 'in-turn', ...words]))[0]
        .verdict;
    assert.deepEqual(
      [await verdictOf('careful'), await verdictOf('careful', 'once')],
      ['pass', 'fail'],
    );
  },
  TIME_LIMIT_MS,
);

test(
  "a backfill fails if it drops its keys' TTLs, and passes with KEEPTTL",
  async () => {
    const program = [process.execPath, `${PROGRAMS}/set-each-key.mjs`];
    const run = (...words) =>
      hazardsOf('--sets value=new --hazard expiries', [...program, ...words]);
    const [[drops], [keeps]] = [await run(), await run('KEEPTTL')];
    assert.deepEqual(Object.keys(drops.counts), ['lost-expiry']);
    assert.equal(keeps.verdict, 'pass', JSON.stringify(keeps));
  },
  TIME_LIMIT_MS,
);

test(
  'writes with lasting TTLs keep them',
  async () => {
    const result = await runScenario({
      cluster: { system: 'redis', nodes: 1, replicas: 1 },
      data: [{ set: 'users', generate: 50 }],
      workloads: [
        { writes: { set: 'users', 'lasting-ttl': true } },
        { scan: { set: 'users', rps: 50 } },
      ],
    });
    assert.equal(result.verdict, 'pass', explain(result));
    assert.equal(result.checks.find(({ name }) => name === 'keeps-expiry').status, 'passed');
  },
  TIME_LIMIT_MS,
);

test(
  "the manual's clean-up passes where slots move, stick and fail over",
  async () => {
    const hazards = await hazardsOf('--match key:1* --deletes --hazard join,kill,failed-page,ask', [
      process.execPath,
      'docs/examples/consumers/cluster-clean-up.mjs',
      'key:1*',
    ]);
    assert.deepEqual(
      hazards.map(({ verdict }) => verdict),
      ['pass', 'pass', 'pass', 'pass'],
      JSON.stringify(hazards),
    );
  },
  TIME_LIMIT_MS,
);

test(
  'a write that a failover loses is known behaviour of Redis',
  async () => {
    const result = await runScenario('valkey-lost-write', { system: 'redis' });
    assert.equal(result.verdict, 'pass', explain(result));
    assert.match(result.known[0].story, /acknowledged.*fails over from n1 to n1b/s);
    assert.equal(result.checks.find(({ name }) => name === 'replicas-agree').status, 'passed');
  },
  TIME_LIMIT_MS,
);

test(
  'in a stuck migration requests stay linearizable, and CLUSTERSCAN misses keys',
  async () => {
    const result = await runScenario('valkey-stuck-migration');
    assert.equal(result.verdict, 'pass', explain(result));
    // After an ASK it also skips slots that stand still, so the story may show no move of its own.
    assert.match(result.expected[0].story, /CLUSTERSCAN.*half moved from n3 to n2/s);
    assert.equal(result.checks.find(({ name }) => name === 'linearizable').status, 'passed');
  },
  TIME_LIMIT_MS,
);

test.run();
