import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../sim/index.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();

/** The fewest zones that any partition's in-sync copies are in. */
async function leastSpread(cluster) {
  const map = await cluster.admin.map();
  const zonesOf = ({ inSync }) => new Set(inSync.map((member) => map.nodeOf(member).zone)).size;
  return Math.min(...map.assignments.map(zonesOf));
}

test('a partition stays in two zones at every step of replacing all its nodes', async () => {
  await simulate({ nodes: 2, zones: ['a', 'b'], partitions: 32 }, async ({ cluster, client }) => {
    const keys = await fill(client, 200);
    const looks = [];
    const watch = cluster.admin.watchStatus(() => looks.push(leastSpread(cluster)));
    await cluster.configure({ copyBandwidth: 2000 });
    await Promise.all([cluster.addNode(), cluster.addNode()]);
    await Promise.all([cluster.removeNode('n1'), cluster.removeNode('n2')]);
    await cluster.addNode({ zone: 'a' });
    await cluster.settled();
    for (let partition = 0; partition < 32; partition++)
      await cluster.admin.movePartition(partition, 'n5');
    await cluster.settled();
    watch.cancel();
    assert.ok(looks.length > 20);
    assert.is(Math.min(...(await Promise.all(looks))), 2);
    assert.equal(
      (await cluster.status()).nodes.map(({ zone }) => zone),
      [...'ababa'],
    );
    assert.equal(await keysOf(client), keys);
  });
});

test('copies are rebuilt in the zone that is left, and spread again when the other returns', async () => {
  const options = { nodes: 4, zones: ['a', 'b'], settings: { rebuildDelayMs: 1000 } };
  await simulate(options, async ({ cluster, client }) => {
    const keys = await fill(client, 200);
    await cluster.restart('coordinator');
    const outage = await cluster.fault({ do: 'fail-zone', zone: 'b' });
    assert.is(outage.description, 'kill zone b (n2, n4)');
    assert.is((await failureOf(cluster.fault({ do: 'fail-zone', zone: 'b' }))).code, 'FORBIDDEN');
    const unknown = await failureOf(cluster.fault({ do: 'fail-zone', zone: 'c' }));
    assert.match(unknown.message, 'The zones are a, b');
    await cluster.settled();
    assert.equal([(await cluster.status()).underReplicated, await leastSpread(cluster)], [0, 1]);
    await outage.undo();
    await cluster.settled();
    assert.is(await leastSpread(cluster), 2);
    const pause = await cluster.fault({ do: 'fail-zone', zone: 'a', how: 'pause' });
    assert.equal(await keysOf(client), keys);
    await pause.undo();
  });
});

test('the two kills that zones survive lose partitions without them', async () => {
  const scenario = (zones) => ({
    cluster: { nodes: 4, partitions: 32, zones },
    data: [{ set: 'users', generate: 200 }],
    workloads: [{ reads: { set: 'users' } }],
    faults: ['n1', 'n3'].map((node) => ({ at: '1s', do: 'kill', node, for: '1s' })),
  });
  const spread = await runScenario(scenario(['a', 'b']));
  assert.is(spread.verdict, 'pass', explain(spread));
  assert.is((await runScenario(scenario(undefined))).verdict, 'fail');
});

test('a scenario with wrong zones is refused before it runs', async () => {
  const fault = { at: '1s', do: 'fail-zone', zone: 'a' };
  for (const [scenario, advice] of [
    [{ faults: [fault] }, 'Give the cluster "zones"'],
    [{ cluster: { zones: ['a', 'a'] } }, 'named twice'],
    [{ cluster: { zones: [...'abcd'] } }, '4 zones need as many nodes'],
    [{ cluster: { zones: ['a b'] } }, 'letters, digits'],
    [{ cluster: { zones: ['a'] }, faults: [{ ...fault, safe: true }] }, 'not of a zone'],
  ]) {
    assert.match((await failureOf(runScenario(scenario))).message, advice);
  }
});

test.run();
