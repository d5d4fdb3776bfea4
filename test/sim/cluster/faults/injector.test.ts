import * as assert from 'uvu/assert';
import { FAULTS } from '../../../../sim/cluster/faults/faults.js';
import { frontFaults } from '../../../../sim/cluster/faults/front-faults.js';
import { PEER_FAULTS } from '../../../../sim/systems/peers.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill, keysOf, simulate } from '../../../harness/virtual.js';

const test = tests();

const processOf = (cluster, id) => cluster.processes().find((process) => process.id === id);
const readFails = (client) =>
  client.get('users', 0, { timeout: '500ms' }).then(
    () => false,
    () => true,
  );

const EXAMPLES = [
  { do: 'add-node' },
  { do: 'drain', node: 'n1' },
  { do: 'kill', node: 'n2' },
  { do: 'kill', node: 'coordinator' },
  { do: 'pause', node: 'n3' },
  { do: 'restart', node: 'n3', wipe: true },
  { do: 'move', partition: 3, to: 'n2' },
  { do: 'cut', from: 'n2', to: 'n3' },
  { do: 'isolate', node: 'n2', except: ['client'] },
  { do: 'delay', node: 'n2', by: '50ms' },
  { do: 'bandwidth', between: ['n2', 'n3'], limit: '10KB' },
  { do: 'reset', node: 'n3' },
  { do: 'drop', method: 'Replicate', count: 2 },
  { do: 'fail', method: 'Exchange', node: 'n2' },
  { do: 'lose-reply', method: 'Exchange', count: 2 },
  { do: 'skew', node: 'n2', by: '-5s' },
  { do: 'fail-zone', zone: 'b', how: 'pause' },
  { do: 'index-lag', by: '1s' },
  { do: 'short-pages', records: 5 },
  { do: 'refuse-scans' },
  { do: 'snapshot', node: 'coordinator' },
  { do: 'roll-back', node: 'coordinator' },
  { do: 'fill-disk', node: 'n2' },
  { do: 'damage', node: 'n2', partition: 3 },
  { do: 'lose-lease' },
];

test('every fault lands, is told of, and leaves the records whole once undone', () =>
  simulate(
    { zones: ['a', 'b', 'c'], storage: 'disk', coordinators: 2 },
    async ({ cluster, client, runtime }) => {
      const ofCore = Object.keys(FAULTS).filter(
        (name) => !(name in { ...frontFaults(), ...PEER_FAULTS }),
      );
      assert.equal([...new Set(EXAMPLES.map((fault) => fault.do))], ofCore);
      const events = [];
      cluster.onFault(({ type }) => events.push(type));
      for (const fault of EXAMPLES) {
        const handle = await cluster.fault(fault);
        assert.equal(cluster.activeFaults(), handle.lasting ? [handle] : []);
        const writing = fill(client, 100).catch(async (error) => {
          assert.is(`${fault.do} ${error.code}`, 'fill-disk DISK_FULL');
          await runtime.sleep('3s');
          return fill(client, 100);
        });
        await runtime.sleep('2s');
        await Promise.all([handle.undo(), handle.undo()]);
        assert.equal(events.splice(0), handle.lasting ? ['landed', 'undone'] : ['landed']);
        const keys = await writing;
        await cluster.settled();
        assert.equal(await keysOf(client), keys, handle.description);
      }
    },
  ));

test('a link stays cut until the last fault on it is undone, across a restart', () =>
  simulate({ nodes: 1, storage: 'disk' }, async ({ cluster, client }) => {
    const cut = await cluster.fault({ do: 'cut', from: 'n1', to: 'client' });
    await cluster.fault({ do: 'isolate', node: 'client', except: ['coordinator'] });
    await cut.undo();
    await cluster.restart('n1');
    await cluster.settled();
    assert.ok(await readFails(client));
    await cluster.heal();
    assert.is(await client.get('users', 0), undefined);
    assert.equal(cluster.activeFaults(), []);
  }));

test('pauses nest, and an undo does not reach a later process', () =>
  simulate({}, async ({ cluster }) => {
    const pause = () => cluster.fault({ do: 'pause', node: 'n1' });
    const [first, second] = [await pause(), await pause()];
    await first.undo();
    assert.is(processOf(cluster, 'n1').state, 'paused');
    const kill = await cluster.fault({ do: 'kill', node: 'n1' });
    await cluster.restart('n1');
    const third = await pause();
    const before = processOf(cluster, 'n1');
    await second.undo();
    await kill.undo();
    assert.equal(processOf(cluster, 'n1'), before);
    await third.undo();
    assert.is(processOf(cluster, 'n1').state, 'running');
  }));

test("skew reaches the cluster's clients, old and new", () =>
  simulate({ nodes: 1 }, async ({ cluster, runtime }) => {
    const hosts = [cluster.clientHost()];
    const skew = await cluster.fault({ do: 'skew', node: 'client', by: '-1h' });
    hosts.push(cluster.clientHost());
    const offsets = () => hosts.map((host) => host.now() - runtime.host.now());
    assert.equal(offsets(), [-3_600_000, -3_600_000]);
    await skew.undo();
    assert.equal(offsets(), [0, 0]);
  }));

test('a fault that cannot apply says why, and does not land', () =>
  simulate({}, async ({ cluster }) => {
    await cluster.kill('n3');
    cluster.onFault(({ handle }) => assert.unreachable(handle.description));
    for (const [fault, cause] of [
      [{ do: 'kill', node: 'n9' }, 'The nodes are n1, n2, n3'],
      [{ do: 'cut', between: ['n1', 'n9'] }, 'no node "n9"'],
      [{ do: 'kill', node: 'n3' }, 'not running'],
      [{ do: 'pause', node: 'n3' }, 'not running'],
      [{ do: 'drain', node: 'n3' }, 'not running'],
      [{ do: 'move', partition: 16, to: 'n1' }, 'from 0 to 15'],
    ]) {
      const error = await failureOf(cluster.fault(fault));
      assert.is(error.name, 'ShardlabError');
      assert.match(error.message, cause);
    }
  }));

test.run();
