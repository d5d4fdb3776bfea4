import assert from 'node:assert/strict';
import { DEFAULT_SETTINGS } from '../../../../proto/model/settings.js';
import { Latencies } from '../../../../sim/bench/migration/model/latencies.js';
import { questionOf } from '../../../../sim/bench/migration/model/question.js';
import { Queue } from '../../../../sim/bench/migration/model/queue.js';
import { sizeChange } from '../../../../sim/bench/migration/sizing.js';
import { seededRandom } from '../../../../sim/runtime/virtual/seeded-random.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const GB = 1e9;
const QUIET = {
  ...DEFAULT_SETTINGS,
  from: 3,
  to: 4,
  replicas: 2,
  partitions: 32,
  records: 400e6,
  recordSize: 1000,
  link: 1e8,
  disk: 0,
  readRate: 0,
  writeRate: 0,
  scanRate: 0,
};
/** Small enough to need no second run. */
const SMALL = { partitions: 16, records: 100_000 };

async function sized(parameters) {
  const { figures, nodes } = await sizeChange(questionOf({ ...QUIET, ...parameters }));
  const values = Object.entries(figures).map(([name, { value }]) => [name, value]);
  return { ...Object.fromEntries(values), nodes };
}

function assertNear(value, expected, tolerance) {
  assert.ok(Math.abs(value / expected - 1) < tolerance, `${value} is not near ${expected}`);
}

// The least time is what the narrowest place must carry, over its rate. A disk idles between syncs.
for (const [limit, parameters, seconds, tolerance] of [
  ["the new node's link", {}, 2000, 0.03],
  ["the new node's disk", { disk: 2e7 }, 10_000, 0.1],
  ["the new node's CPU", { receiveCost: 0.05 }, 10_000, 0.03],
  ["the sender's CPU", { from: 1, to: 2, replicas: 1, sendCost: 0.05 }, 10_000, 0.03],
  ["the senders' limit", { from: 1, to: 2, replicas: 1, copyBandwidth: 1e7 }, 20_000, 0.03],
] as const) {
  test(`a simulated change takes as long as ${limit} needs`, async () => {
    const result = await sized(parameters);
    assertNear(result.seconds, seconds, tolerance);
    const { before, after } = result.nodes.at(-1);
    assert.deepEqual([before, Math.round(after / GB)], [0, 200]);
  });
}

test('the writes that probe a change do not slow it', async () => {
  const limited = { partitions: 8, records: 16_000, copyBandwidth: 1e6 };
  assertNear(
    (await sized({ ...limited, writeRate: 1 })).seconds,
    (await sized(limited)).seconds,
    0.03,
  );
});

test("a queue's mean wait is that of queueing theory", () => {
  for (const load of [0.2, 0.5, 0.8]) {
    const queue = new Queue(seededRandom(1, 'queue'));
    queue.setUnseen(0, [{ perMs: load, takesMs: 1 }]);
    let totalMs = 0;
    // Some looks are so far apart that the queue skips arrivals between them.
    for (let look = 1, atMs = 0; look <= 20_000; look++) {
      atMs += look % 4 === 0 ? 1000 : 7;
      totalMs += queue.waitMs(atMs);
    }
    assertNear(totalMs / 20_000, load / (2 * (1 - load)), 0.1);
  }
});

test('reads slow down as the copies fill a link', async () => {
  const p99s = [];
  for (const copyBandwidth of [1e6, 0]) {
    const result = await sized({ ...SMALL, readRate: 100, copyBandwidth });
    p99s.push(result['read.during.p99']);
    if (copyBandwidth > 0) continue;
    assert.ok(result.linkLoad > 90 && result['read.during.p99'] > 10 * result['read.before.p99']);
  }
  assert.ok(p99s[1] > 5 * p99s[0], `${p99s}`);
});

test('a busier foreground is slower itself, and slows a move that the CPU limits', async () => {
  const costs = { ...SMALL, link: 1e10, sendCost: 0.02, receiveCost: 0.005, readCost: 0.1 };
  const calm = await sized({ ...costs, readRate: 100 });
  const busy = await sized({ ...costs, readRate: 10_000 });
  assert.ok(busy['read.before.p99'] > 1.3 * calm['read.before.p99']);
  assert.ok(calm['read.during.p99'] > 10 * calm['read.before.p99']);
  assert.ok(busy.seconds > 1.5 * calm.seconds);
});

test('writes wait for a disk that the copies fill', async () => {
  const result = await sized({ ...SMALL, disk: 2e7, writeRate: 100 });
  assert.ok(result['write.during.p99'] > 5 * result['write.before.p99']);
});

test('a foreground that alone would fill a CPU is refused', async () => {
  const { message } = await failureOf(() => sized({ readRate: 30_000, readCost: 0.1 }));
  assert.match(message, /On 3 nodes, the foreground alone needs 200% of each CPU/);
});

test('a death costs time and bytes, and holds up writes for as long as copies are short', async () => {
  const result = await sized({ killAt: 0.5, readRate: 10, writeRate: 10 });
  const { seconds, shortSeconds, shortShare, bytesAgain, nodes } = result;
  assert.ok(seconds > 1.2 * 2000 && shortSeconds < seconds - 900 && shortSeconds > 500);
  // The dead node held from a half to two thirds of the partitions.
  assert.ok(shortShare > 49 && shortShare < 68);
  assert.ok(bytesAgain > 100 * GB && bytesAgain < 300 * GB, `${bytesAgain}`);
  assert.deepEqual(
    nodes.map(({ after }) => after > 0),
    [false, true, true, true],
  );
  assert.ok(result.writesWaiting > 5 && result.readsWaiting === undefined);
  const waitSeconds = result['write.during.p99'] / 1000;
  assert.ok(waitSeconds > shortSeconds / 2 && waitSeconds <= shortSeconds);
  assert.ok(result['read.during.p99'] < 1000);
});

for (const [name, parameters] of [
  ['on disk', { disk: 5e7 }],
  ['in a scale-in', { from: 5, to: 4 }],
  ['between the steps of a slow change', { to: 5, pace: 'one-by-one', copyBandwidth: 1e5 }],
  ['at the very end', { killAt: 0.99 }],
] as const) {
  test(`a cluster settles after a death ${name}`, async () => {
    const result = await sized({ partitions: 16, records: 10_000, killAt: 0.5, ...parameters });
    assert.ok(result.shortSeconds > 0 && result.shortSeconds < result.seconds);
    assert.ok(result.bytesAgain > 0);
  });
}

test('a handoff does not show in the p99 of a change that is far longer than the run', () => {
  const all = Array.from({ length: 1000 }, (_, index) => {
    const partition = index < 50 ? 0 : 1;
    const endMs = index + (partition === 0 ? 80 : 1);
    return { kind: 'write', partition, startMs: index, endMs, gapMs: 1, waitedForCopy: false };
  });
  const p99 = (change, toMs) => {
    const latencies = new Latencies(
      { all, changesMs: [[60], []] },
      { change, repair: 1, nearMs: 0 },
    );
    return latencies.figures('write', 'during', { fromMs: 0, toMs })['write.during.p99']?.value;
  };
  assert.deepEqual([p99(1, 1000), p99(100, 1000), p99(1, 99)], [80, 1, undefined]);
});

test.run();
