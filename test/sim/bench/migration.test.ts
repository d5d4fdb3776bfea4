import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sleep } from '../../../proto/host/time.js';
import { OpenLoop } from '../../../sim/bench/migration/open-loop.js';
import { stateTimes } from '../../../sim/bench/migration/state-times.js';
import { countCopies } from '../../../sim/bench/steps/verify.js';
import { VirtualRuntime } from '../../../sim/runtime/virtual/virtual-runtime.js';
import { partWay, rebalanced } from '../../../sim/systems/valkey/cluster/slot-moves.io.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();

test('a stall shows in every operation that it holds up', async () => {
  const runtime = new VirtualRuntime();
  const { host } = runtime;
  const { figures } = await runtime.run(async () => {
    const stalledMs = () => (host.elapsed() >= 1000 ? 1500 - host.elapsed() : 0);
    const loop = new OpenLoop('read', host, 100, () => sleep(host, stalledMs()));
    await runtime.sleep('2s');
    await loop.stop();
    const before = loop.figures('before', { fromMs: 0, toMs: 1000 });
    return { figures: { ...before, ...loop.figures('during', { fromMs: 1000, toMs: 1500 }) } };
  });
  assert.equal(figures['read.before.rate'].value, 100);
  assert.equal(Math.round(figures['read.before.worst'].value), 1);
  assert.equal(figures['read.during.rate'].value, 0);
  assert.equal(Math.round(figures['read.during.p50'].value), 250);
  assert.equal(Math.round(figures['read.during.worst'].value), 500);
  // 100 operations have a p99, and 50 do not.
  const tails = Object.keys(figures).filter((name) => name.includes('.p99'));
  assert.deepEqual(tails, ['read.before.p99']);
});

test("a partition's write pause is the longer of its handoff and its time without a primary", () => {
  const steps = [
    [0, 'migration', '', 'copying', 1],
    [10, 'migration', 'copying', 'handoff', 1],
    [14, 'migration', 'handoff', 'cleanup', 1],
    [15, 'replica', 'primary', 'backup', 1],
    [17, 'replica', 'recovering', 'primary', 1],
    [20, 'replica', 'primary', 'backup', 2],
    [29, 'replica', 'recovering', 'primary', 2],
  ];
  const { figures, writePauses } = stateTimes(
    steps.map(([at, machine, from, to, partition]) => ({
      id: '1',
      at,
      machine,
      from,
      to,
      partition,
    })),
  );
  assert.equal(figures['state.copying.p50'].value, 10);
  assert.deepEqual(writePauses, [
    { partition: 1, ms: 4 },
    { partition: 2, ms: 9 },
  ]);
});

test("a peer's slots are spread evenly, and move only to new shards or from old ones", () => {
  const shards = fc.integer({ min: 1, max: 9 });
  const holds = (from, to) => {
    const owners = rebalanced(Array(256).fill(0), from);
    const next = rebalanced(owners, to);
    const counts = Array.from({ length: to }, (_, s) => next.filter((owner) => owner === s).length);
    const isNeedless = (owner, slot) => owner !== next[slot] && owner < to && next[slot] < from;
    return Math.max(...counts) - Math.min(...counts) <= 1 && !owners.some(isNeedless);
  };
  fc.assert(fc.property(shards, shards, holds), { seed: 1 });
});

test("part of the way, each of a peer's shards has passed on the same share", () => {
  const owners = rebalanced(Array(240).fill(0), 3);
  const half = partWay(owners, rebalanced(owners, 4), 0.5);
  const counts = [0, 1, 2, 3].map((shard) => half.filter((owner) => owner === shard).length);
  assert.deepEqual(counts, [70, 70, 70, 30]);
});

test('a count of copies may lag, but one that stays short is wrong data', async () => {
  const runtime = new VirtualRuntime();
  const { host } = runtime;
  const holdings = async () =>
    new Map(Object.entries({ n1: 10, n2: host.elapsed() < 500 ? 3 : 9 }));
  const count = (copies) => runtime.run(() => countCopies('a system', { host, holdings }, copies));
  assert.equal((await count(19)).get('n2'), 9);
  assert.match((await failureOf(() => count(20))).message, /hold 19 copies of records, and not 20/);
});

test.run();
