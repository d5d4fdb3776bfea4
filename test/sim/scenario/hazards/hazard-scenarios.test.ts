import * as assert from 'uvu/assert';
import { planOf } from '../../../../sim/scenario/file/plan.io.js';
import { planTest } from '../../../../sim/scenario/hazards/hazard-scenarios.js';
import { VIAS } from '../../../../sim/scenario/workloads/exec/exec-via.js';
import { TESTED_SYSTEMS } from '../../../../sim/systems/tested-systems.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const command = ['true'];
const namesOf = (subject) =>
  planTest({ exec: { command }, ...subject }).hazards.map(({ name }) => name);

test('every hazard of every system and protocol is a valid scenario, with a cause and a cure', () => {
  for (const [system, { vias = VIAS }] of Object.entries(TESTED_SYSTEMS)) {
    for (const exec of vias.flatMap((via) => [{ via }, { via, match: '*', deletes: true }])) {
      const { hazards } = planTest({ system, exec: { command, ...exec }, durable: true });
      assert.ok(hazards.length > 1);
      for (const { hazard, scenario } of hazards) {
        planOf(scenario, { mode: 'processes' });
        assert.ok(hazard.cause && hazard.cure);
      }
    }
  }
});

test('a crash applies to a program that claims to resume, or when it is asked for', async () => {
  assert.not.ok(namesOf({}).includes('crash'));
  assert.is(namesOf({ resumes: true, records: 10 }).at(-1), 'crash');
  assert.equal(namesOf({ durable: true }).slice(-3), ['crash', 'crash-large', 'power-loss']);
  assert.equal(namesOf({ hazards: ['crash', 'quiet'] }), ['quiet', 'crash']);
  assert.match((await failureOf(() => namesOf({ hazards: ['jion'] }))).message, /join/);
});

test('a hazard applies to the programs that it concerns, unless it is skipped', async () => {
  const chosen = (exec, skipped?) =>
    namesOf({ exec: { command, ...exec }, skipped }).filter((name) =>
      /race|gone|expiries|keys/.test(name),
    );
  assert.equal(chosen({}), ['race']);
  assert.equal(chosen({ sets: { bin: 'a' } }), ['expiries', 'race', 'gone']);
  assert.equal(chosen({ 'copies-to': 'b' }, ['expiries']), ['race']);
  assert.equal(chosen({ where: 'age > 1', deletes: true }), ['race']);
  assert.equal(chosen({ via: 'redis', match: '*', deletes: true }), ['keys']);
  assert.equal(planTest({ exec: { command }, skipped: ['kill'] }).leftOut[0], 'kill (you skip it)');
  for (const [name, cause] of [
    ['kil', /kill/],
    ['quiet', /cannot be skipped/],
  ])
    assert.match((await failureOf(() => chosen({}, [name]))).message, cause);
});

test('a checkpoint in the working folder is removed, though the output is in {scratch}', () => {
  const { hazards } = planTest({ exec: { command, output: '{scratch}/out' }, resumes: true });
  assert.ok(hazards.every(({ scenario }) => scenario.workloads[0].exec.tidy));
});

test('a system brings its own protocol, data and hazards', ({ defer }) => {
  TESTED_SYSTEMS.toy = {
    vias: ['redis'],
    cluster: { nodes: 5 },
    data: (entry) => ({ ...entry, prefix: 'toy:' }),
    hazards: (_, { kill }) => ({ join: undefined, failover: { ...kill, cure: 'Wait.' } }),
  };
  defer(() => delete TESTED_SYSTEMS.toy);
  const { via, hazards } = planTest({ system: 'toy', exec: { command } });
  const { name, hazard, scenario } = hazards.at(-1);
  assert.equal([via, name, hazard.cure], ['redis', 'failover', 'Wait.']);
  assert.equal([scenario.cluster.nodes, scenario.data[0].prefix], [5, 'toy:']);
  assert.not.ok(namesOf({ system: 'toy' }).includes('join'));
});

test.run();
