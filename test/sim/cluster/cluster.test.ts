import * as assert from 'uvu/assert';
import { Cluster } from '../../../sim/cluster/cluster.js';
import { VirtualRuntime } from '../../../sim/runtime/virtual/virtual-runtime.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();

const nodeIn = async (cluster, id) => (await cluster.status()).nodes.find((node) => node.id === id);
const stateOf = (cluster, id) => cluster.processes().find((process) => process.id === id).state;

test('a started cluster is settled, and an added node takes its share', () =>
  simulate({}, async ({ cluster }) => {
    const { settled, nodes, coordinator } = await cluster.status();
    assert.equal([settled, nodes.length, coordinator], [true, 3, cluster.coordinator]);
    assert.is(await cluster.addNode(), 'n4');
    await cluster.settled();
    assert.is((await nodeIn(cluster, 'n4')).primaries, 4);
  }));

test('a start that fails leaves no process', async () => {
  const runtime = new VirtualRuntime();
  const start = runtime.start.bind(runtime);
  const started = [];
  runtime.start = async (spec, listener) => {
    if (spec.name === 'n2') throw new Error('No room');
    started.push(await start(spec, listener));
    return started.at(-1);
  };
  const error = await failureOf(runtime.run(() => Cluster.start(runtime, { partitions: 4 })));
  assert.is(error.message, 'No room');
  assert.equal(
    started.map(({ alive }) => alive),
    [false, false, false],
  );
});

for (const storage of ['memory', 'disk']) {
  for (const verb of ['kill', 'pause']) {
    test(`settled() right after ${verb}() waits for the copies to be rebuilt, in ${storage}`, () =>
      simulate({ storage }, async ({ cluster }) => {
        await cluster[verb]('n2');
        await cluster.settled();
        for (const id of ['n1', 'n3']) assert.is((await nodeIn(cluster, id)).copies, 16);
      }));
  }
}

test('a removed node ends once it has left, whether or not the caller waits', () =>
  simulate({ nodes: 4 }, async ({ cluster, client }) => {
    const keys = await fill(client, 200);
    await cluster.removeNode('n1');
    assert.is(stateOf(cluster, 'n1'), 'removed');
    await cluster.removeNode('n2', { wait: false });
    await cluster.settled();
    assert.is(stateOf(cluster, 'n2'), 'removed');
    assert.equal(await keysOf(client), keys);
    assert.match((await failureOf(cluster.restart('n1'))).message, 'has left');
    assert.is(await cluster.addNode(), 'n5');
  }));

test('storage that went while the coordinator was down is reported lost, and can be revived', () =>
  simulate({ replicas: 1 }, async ({ cluster, runtime }) => {
    const { primaries } = await nodeIn(cluster, 'n2');
    await cluster.kill('coordinator');
    await cluster.kill('n2');
    const early = await failureOf(cluster.settled({ timeout: '30s' }));
    assert.match(early.message, 'the coordinator is dead');
    await runtime.sleep('1m');
    await cluster.restart('coordinator');
    const error = await failureOf(cluster.settled());
    assert.equal([error.code, error.partitions.length], ['PARTITION_LOST', primaries]);
    await cluster.revive();
    await cluster.settled();
  }));

test('a node on disk keeps its only copies across a restart, unless wiped', () =>
  simulate({ replicas: 1, storage: 'disk' }, async ({ cluster, client }) => {
    const keys = await fill(client, 200);
    for (const id of ['n1', 'n2', 'n3', 'coordinator']) await cluster.restart(id);
    await cluster.settled();
    assert.equal(await keysOf(client), keys);
    await cluster.restart('n1', { wipe: true });
    assert.is((await failureOf(cluster.settled())).code, 'PARTITION_LOST');
  }));

test('a gate holds a migration in its state until the handler is done', () =>
  simulate({ partitions: 1, replicas: 1 }, async ({ cluster, runtime }) => {
    const order = [];
    await cluster.onTransition(({ machine, to }) => {
      if (machine === 'migration' && to === 'done') order.push('done');
    });
    await cluster.gate({ machine: 'migration', state: 'copying' }, async ({ target }) => {
      await runtime.sleep('300ms');
      order.push(`released ${target}`);
    });
    const { id } = (await cluster.status()).nodes.find(({ primaries }) => primaries === 0);
    await cluster.fault({ do: 'move', partition: 0, to: id });
    await cluster.settled();
    await runtime.sleep('1s');
    assert.equal(order, [`released ${id}`, 'done']);
  }));

test("a bug in a node is that node's crash, and the cluster goes on", () =>
  simulate({ allowCrashes: true }, async ({ cluster, client, runtime }) => {
    runtime.stores().get('n2').commit = () => Promise.reject(new Error('Disk on fire'));
    const keys = await fill(client, 200);
    await cluster.settled();
    assert.equal([cluster.crashes.length, cluster.crashes[0].process], [1, 'n2']);
    assert.match(cluster.crashes[0].cause, 'Disk on fire');
    assert.equal(await keysOf(client), keys);
  }));

test('settings change on a live cluster', () =>
  simulate({ settings: { chunkBytes: 4096 } }, async ({ cluster }) => {
    await cluster.configure({ concurrentCopies: 2 });
    const { settings } = await cluster.status();
    assert.equal([settings.chunkBytes, settings.concurrentCopies], [4096, 2]);
  }));

test('stopping fails what still waits, and leaves no timer behind', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await fill(client, 10);
    await cluster.kill('coordinator');
    await cluster.kill('n1');
    const waiting = failureOf(cluster.settled());
    await cluster.stop();
    assert.is((await waiting).code, 'ABORTED');
    assert.is((await failureOf(cluster.addNode())).code, 'ABORTED');
    await runtime.sleep('1m');
    const { events } = runtime;
    await runtime.sleep('1m');
    assert.is(runtime.events, events + 1);
  }));

test.run();
