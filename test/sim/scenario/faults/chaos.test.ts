import * as assert from 'uvu/assert';
import { seededRandom } from '../../../../sim/runtime/virtual/seeded-random.js';
import { drawFaults } from '../../../../sim/scenario/faults/chaos.js';
import { CHAOS_KINDS } from '../../../../sim/scenario/faults/chaos-kinds.js';
import { Safety } from '../../../../sim/scenario/faults/safety.js';
import { planOf } from '../../../../sim/scenario/file/plan.io.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const chaos = planOf('chaos').scenario;
const scenario = { ...chaos, cluster: { ...chaos.cluster, coordinators: 2 } };
const draws = Array.from({ length: 200 }, (_, seed) =>
  drawFaults(scenario, seededRandom(seed, 'chaos')),
);

test('every draw is a valid scenario with ten or more faults that nothing can refuse', () => {
  for (const faults of draws) {
    planOf({ ...scenario, faults });
    assert.ok(
      faults.filter((entry) => CHAOS_KINDS[entry.do].dependable && !entry.when).length >= 10,
    );
  }
});

test('each kind, and firing by state, is on in some seeds and off in others', () => {
  const traits = Object.keys(CHAOS_KINDS)
    .filter((kind) => kind !== 'roll-back')
    .map((kind) => (entry) => entry.do === kind);
  for (const has of [...traits, (entry) => entry.when]) {
    const seeds = draws.filter((faults) => faults.some(has)).length;
    assert.ok(seeds > 20 && seeds < 180, `${seeds} seeds`);
  }
});

test('replies are lost for every method by which a client or a node changes something', () => {
  const methods = draws.flat().flatMap((entry) => (entry.do === 'lose-reply' ? entry.method : []));
  const expected =
    'ChangeCatalog Configure Copy Draw Exchange Register Replicate Run Scan Session Steer';
  assert.is([...new Set(methods)].sort().join(' '), expected);
});

const KILL = { do: 'kill', node: 'n1' };
const CUT = { do: 'cut', node: 'n2' };

function guarded({ replicas, minCopies, durable = false }) {
  const clock = { nowMs: 0, elapsed: () => clock.nowMs };
  const assignment = { inSync: [1, 2, 3].slice(0, replicas), learners: [] };
  const destroyed = new Set();
  const copies = { shape: { replicas, minCopies }, durable, assignments: [assignment], destroyed };
  return { safety: new Safety(clock, copies), clock, assignment, destroyed };
}

test('at min-copies 2, storage is destroyed under any cut, but one at a time', () => {
  const { safety, assignment, destroyed } = guarded({ replicas: 3, minCopies: 2 });
  safety.begin(CUT).applied();
  assert.ok(safety.allows(KILL));
  const kill = safety.begin(KILL);
  assert.not.ok(safety.allows(KILL));
  destroyed.add(1);
  kill.applied();
  assert.equal([safety.allows(KILL), safety.allows(CUT)], [false, true]);
  assignment.inSync = [2];
  assert.not.ok(safety.allows(KILL));
  assignment.inSync = [2, 4];
  assert.ok(safety.allows(KILL));
});

test('at min-copies 1, a destruction and a cut never come near each other', () => {
  const { safety, clock, assignment, destroyed } = guarded({ replicas: 2, minCopies: 1 });
  const cut = safety.begin(CUT);
  assert.not.ok(safety.allows(KILL));
  cut.over();
  assert.not.ok(safety.allows(KILL));
  clock.nowMs += 2000;
  assert.ok(safety.allows(KILL));
  safety.begin(KILL).applied();
  destroyed.add(1);
  assert.not.ok(safety.allows(CUT));
  assignment.inSync = [2, 3];
  assert.ok(safety.allows(CUT));
});

test('on disk only a wipe destroys anything, and a single copy is never destroyed', () => {
  const { safety } = guarded({ replicas: 1, minCopies: 1, durable: true });
  assert.ok(safety.allows(KILL));
  assert.not.ok(safety.allows({ do: 'restart', node: 'n1', wipe: true }));
});

test.run();
