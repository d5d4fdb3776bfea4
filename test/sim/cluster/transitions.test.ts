// Leads the cluster through every transition of every machine, including those that chance rarely takes.
import assert from 'node:assert/strict';
import { edgesOf } from '../../../proto/host/machine.js';
import { ExecutorPools } from '../../../sim/client/scan/pools/executor-pools.js';
import { MACHINES } from '../../../sim/cluster/machines.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, follow, holdersOf, keysOf, simulate, sorted } from '../../harness/virtual.js';

const test = tests();
const taken = new Set();
const nameOf = ({ machine, from, event, to }) => `${machine}: ${from} -${event}-> ${to}`;
const INDEX = { name: 'i', partitionKey: { bin: 'name', type: 'string' } };
const NO_COPIES = { do: 'drop', method: 'Copy', count: 1000 };
const SLOW_JOB = { operations: [{ op: 'add', bin: 'n', value: 1 }], rps: 1 };

/** Tells a story on a cluster with records. Unless it has `lost` some, all must be there after it. */
function story(title, { lost = false, ...options }, body) {
  const onTransition = (transition) => taken.add(nameOf(transition));
  test(title, () =>
    simulate({ partitions: 4, storage: 'disk', onTransition, ...options }, async (given) => {
      const { cluster, client } = given;
      /** Starts something, and resolves once it has led a machine into a state. */
      const until = async (machine, state, start) => {
        let enter;
        const entered = new Promise((resolve) => (enter = resolve));
        const listening = await cluster.onTransition((transition) => {
          if (transition.machine === machine && transition.to === state) enter(transition);
        });
        await start();
        return entered.finally(() => listening.cancel());
      };
      /** As `until`, and the first machine that enters the state waits there for `act`. */
      const within = async (machine, state, start, act) => {
        let enter;
        const acted = new Promise((resolve) => (enter = resolve));
        let acting;
        const gate = await cluster.gate({ machine, state }, (transition) => {
          acting ??= act(transition);
          enter(acting);
          return acting;
        });
        await start();
        return acted.finally(() => gate.cancel());
      };
      const keys = await fill(client, 40);
      await body({ ...given, until, within });
      await cluster.heal();
      await cluster.settled();
      const left = await keysOf(client);
      assert.deepEqual(left, lost ? keys.filter((key) => left.includes(key)) : keys);
      assert.equal(left.length < keys.length, lost);
      if ((await client.describeTable('users')).globalIndexes.length === 0) return;
      await client.waitForIndex('users', 'i');
      assert.deepEqual(sorted(await follow(client.scan('users', { index: 'i' }))), left);
    }),
  );
}

story(
  'a node falls silent and returns, with and without its data',
  {},
  async ({ cluster, until }) => {
    for (const state of ['suspect', 'down']) {
      await until('membership', state, () => cluster.pause('n1'));
      await until('membership', 'active', () => cluster.resume('n1'));
    }
    await until('membership', 'suspect', () => cluster.pause('n1'));
    for (const _ of ['from suspect', 'from active']) {
      await cluster.restart('n1', { wipe: true });
      await cluster.settled();
    }
  },
);

story('a draining node falls silent and returns', { replicas: 1 }, async ({ cluster, until }) => {
  await cluster.fault(NO_COPIES);
  await cluster.removeNode('n1', { wait: false });
  await until('membership', 'draining', () => cluster.restart('coordinator'));
  for (const state of ['suspect', 'down']) {
    await until('membership', state, () => cluster.pause('n1'));
    await until('membership', 'draining', () => cluster.resume('n1'));
  }
});

story(
  'a draining node dies, and returns as it leaves',
  { storage: 'memory' },
  async ({ cluster, until, within }) => {
    await cluster.fault(NO_COPIES);
    await cluster.removeNode('n1', { wait: false });
    await within(
      'membership',
      'left',
      () => cluster.kill('n1'),
      () => until('membership', 'joining', () => cluster.restart('n1')),
    );
  },
);

story(
  'a new coordinator hears of a node that has left',
  { storage: 'memory' },
  async ({ cluster, until }) => {
    await cluster.removeNode('n1');
    await until('membership', 'left', () => cluster.restart('coordinator'));
  },
);

story('a new coordinator waits for a node that is silent', {}, async ({ cluster, until }) => {
  await cluster.kill('coordinator');
  await cluster.pause('n1');
  await until('membership', 'suspect', () => cluster.restart('coordinator'));
  await cluster.resume('n1');
});

for (const state of ['queued', 'copying', 'handoff', 'cleanup']) {
  story(
    `a move loses its target in ${state}`,
    { storage: 'memory' },
    ({ cluster, runtime, within }) =>
      within(
        'migration',
        state,
        () => cluster.addNode(),
        async ({ target }) => {
          await runtime.sleep('100ms');
          await cluster.kill(target);
          await runtime.sleep('2s');
        },
      ),
  );
}

story('a move loses its source halfway', {}, async ({ cluster, client, until }) => {
  await fill(client, 1000, 'ballast');
  await cluster.configure({ copyBandwidth: 1000, chunkBytes: 64 });
  const { partition } = await until('replica', 'learner', () => cluster.addNode());
  const [source] = await holdersOf(cluster, partition);
  await until('replica', 'absent', () => cluster.fault({ do: 'kill', node: source }));
  await cluster.configure({ copyBandwidth: 0 });
});

story(
  'scans end while they plan, and while they wait',
  { nodes: 1 },
  async ({ cluster, client, until }) => {
    const codeOf = async (from, options) =>
      (await failureOf(follow(from.scan('users', options)))).code;
    assert.equal(await codeOf(cluster.client(), { signal: AbortSignal.abort() }), 'ABORTED');
    assert.equal(await codeOf(client, { partitions: [9] }), 'PARAMETER');
    assert.equal(await codeOf(client, { rps: 1, timeout: '1s' }), 'TIMEOUT');
    for await (const _ of client.scan('users')) break;

    await cluster.fault({ do: 'fail', method: 'Scan', count: 1000 });
    assert.equal(await codeOf(client, { timeout: '2s' }), 'TIMEOUT');
    const life = new AbortController();
    let ending;
    await until('scan', 'waiting', () => {
      ending = codeOf(client, { signal: life.signal });
    });
    life.abort();
    assert.equal(await ending, 'ABORTED');
  },
);

story(
  'a scan reaches its limit while a node is away',
  { nodes: 2, replicas: 1 },
  async ({ cluster, client, runtime }) => {
    const map = await cluster.admin.map();
    const partitions = [0, 1, 2, 3].filter((partition) => map.primaryOf(partition).id === 'n1');
    const limit = await client.count('users', { partitions });
    await cluster.fault({ do: 'fail', method: 'Scan', node: 'n2', count: 1000 });
    const pool = new ExecutorPools().create('p', { minThreadCount: 4 });
    const keys = await follow(client.scan('users', { limit, pool }), () => runtime.sleep('100ms'));
    assert.equal(keys.length, limit);
  },
);

story('a scan follows a failover', {}, async ({ cluster, client }) => {
  await cluster.kill('n1');
  assert.equal((await keysOf(client)).length, 40);
  await cluster.restart('n1');
});

story('a job is done, and another is aborted', {}, async ({ client: { jobs } }) => {
  assert.equal(
    (await jobs.wait((await jobs.run('users', { ...SLOW_JOB, rps: 100 })).id)).changed,
    40,
  );
  assert.equal((await jobs.abort((await jobs.run('users', SLOW_JOB)).id)).state, 'aborted');
});

story(
  'a running and an aborting job lose a partition',
  { replicas: 1, lost: true },
  async ({ cluster, client: { jobs }, until }) => {
    const started = [await jobs.run('users', SLOW_JOB), await jobs.run('users', SLOW_JOB)];
    await cluster.pause('n1');
    await until('job', 'aborting', () => void jobs.abort(started[0].id).catch(() => {}));
    await cluster.restart('n1', { wipe: true });
    for (const { id } of started)
      assert.equal((await failureOf(jobs.wait(id))).code, 'PARTITION_LOST');
    await cluster.revive();
  },
);

/** Each leaves the index in that state for as long as n1 is paused. */
const INDEX_STATES = {
  creating: async (change, pause) => pause().then(() => change({ create: INDEX })),
  backfilling: (change) => change({ create: { ...INDEX, writeRate: 4 } }),
  active: (change) => change({ create: INDEX }, { wait: true }),
  async updating(change, pause) {
    await change({ create: INDEX }, { wait: true });
    await pause();
    await change({ update: { name: 'i', writeRate: 100 } });
  },
};

for (const [state, reach] of Object.entries(INDEX_STATES)) {
  const enter = ({ cluster, client, until }) =>
    until('index', state, () =>
      reach(
        (change, options) => client.updateTable('users', change, options),
        () => cluster.fault({ do: 'pause', node: 'n1' }),
      ),
    );

  story(`an index that is ${state} outlasts the coordinator`, { replicas: 1 }, async (given) => {
    await enter(given);
    await given.runtime.sleep('200ms');
    await given.until('index', state, () => given.cluster.restart('coordinator'));
  });

  story(`an index that is ${state} is deleted`, { replicas: 1 }, async (given) => {
    const { cluster, client, until } = given;
    await enter(given);
    await cluster.fault({ do: 'pause', node: 'n2' });
    await until('index', 'deleting', () => client.updateTable('users', { delete: 'i' }));
    await until('index', 'deleting', () => cluster.restart('coordinator'));
    await until('index', 'deleted', () => cluster.heal());
  });

  story(
    `an index that is ${state} loses a partition`,
    { replicas: 1, lost: true },
    async (given) => {
      const { cluster, until } = given;
      await enter(given);
      await cluster.fault({ do: 'pause', node: 'n2' });
      await until('membership', 'active', () => cluster.restart('n1', { wipe: true }));
      await cluster.revive();
    },
  );
}

for (const state of ['creating', 'backfilling', 'active']) {
  story(`an index that is deleted at the gate of ${state} never comes back`, {}, async (given) => {
    const { client, until, within } = given;
    const change = (what) => () => client.updateTable('users', what);
    await within('index', state, change({ create: INDEX }), () =>
      until('index', 'deleted', change({ delete: 'i' })),
    );
    await given.runtime.sleep('1s');
    assert.deepEqual((await client.describeTable('users')).globalIndexes, []);
  });
}

test('no transition is left', () => {
  const all = Object.entries(MACHINES).flatMap(([machine, definition]) =>
    edgesOf(definition).map((edge) => nameOf({ machine, ...edge })),
  );
  assert.deepEqual(
    all.filter((name) => !taken.has(name)),
    [],
  );
});

test.run();
