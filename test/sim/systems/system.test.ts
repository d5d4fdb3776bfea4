import assert from 'node:assert/strict';
import { planOf } from '../../../sim/scenario/file/plan.io.js';
import { systemFor } from '../../../sim/scenario/run/system-for.io.js';
import { runPlan } from '../../../sim/scenario/run-scenario.io.js';
import { tests } from '../../harness/suite.js';
import { small } from '../scenario/small.js';

const test = tests();

/** Runs a scenario on a system whose deployments lack these parts. */
function runWithout(parts, changes = {}) {
  return runPlan(planOf(small(changes)), 1, {}, async (...given) => {
    const system = await systemFor(...given);
    const lacking = Object.fromEntries(parts.map((part) => [part, undefined]));
    return {
      ...system,
      start: async (...asked) => Object.assign(await system.start(...asked), lacking),
    };
  });
}

test('what a system cannot show is not checked, and the rest is', async () => {
  const hidden = ['durable', 'survives', 'settles', 'no-crashes', 'replicas-agree'];
  for (const [parts, expected] of [
    [[], 'passed'],
    [['inspection'], 'not checked'],
  ]) {
    const { verdict, checks } = await runWithout(parts);
    const statusOf = (name) => checks.find((check) => check.name === name).status;
    assert.equal(verdict, 'pass');
    assert.equal(statusOf('no-missing'), 'passed');
    for (const name of hidden) assert.equal(statusOf(name), expected, name);
  }
});

test('a fault that a system cannot take leaves the run inconclusive', async () => {
  const when = { machine: 'migration', state: 'copying' };
  const faults = [
    { at: '0s', do: 'add-node' },
    { when, do: 'kill', node: 'n1' },
  ];
  const { verdict, doubts } = await runWithout(['faults'], { faults });
  assert.equal(verdict, 'inconclusive');
  assert.match(doubts.join(), /takes no faults.*does not show its states/);
});

test("a workload that needs Shardlab's client is refused on another system", async () => {
  await assert.rejects(runWithout(['library']), /The workload "scan" needs Shardlab's own client/);
});

test.run();
