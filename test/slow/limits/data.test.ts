import { changeCatalog, EMPTY_CATALOG } from '../../../proto/model/catalog.js';
import { clusterShape } from '../../../proto/model/settings.js';
import { checkZone } from '../../../proto/model/zones.js';
import { poolSettingsOf } from '../../../sim/client/scan/pools/pool-settings.js';
import { tests } from '../../harness/suite.js';
import { follow, simulate } from '../../harness/virtual.js';
import { count, edge, KIB, list, MIB, refused, text } from './edges.js';

const test = tests();
const limits = (title, body) =>
  test(title, () =>
    simulate({ nodes: 2, partitions: 1 }, ({ client, cluster }) => body(client, cluster)),
  );
const number = (bin) => ({ bin, type: 'number' });
const ADD = { op: 'add', bin: 'n', value: 1 };

limits('names, keys and records', async (client) => {
  await edge(31, /31 bytes/, (n) => client.put(`${text(n)}.s`, 1, { a: 1 }));
  await edge(63, /63 bytes/, (n) => client.put(text(n), 1, { a: 1 }));
  await edge(255, /255 bytes/, (n) => client.put('s', 1, { [text(n)]: 1 }));
  await edge(8 * KIB, /8 KiB/, (n) => client.put('s', text(n), { a: 1 }));
  await edge(8 * KIB, /8 KiB/, (n) => client.put('s', Buffer.alloc(n), { a: 1 }));
  await edge(0, /64-bit/, (n) => client.put('s', 2n ** 63n - 1n + BigInt(n), { a: 1 }));
  await edge(0, /64-bit/, (n) => client.put('s', -(2n ** 63n) - BigInt(n), { a: 1 }));
  await edge(315_360_000, /ten years/, (ttl) => client.put('s', 1, { a: 1 }, { ttl }));
  // Each name takes one byte more than its length.
  const names = (n) => [...list(255, (i) => `${i}`.padEnd(255, 'x')), text(n)];
  await edge(254, /64 KiB/, (n) =>
    client.put('s', 1, Object.fromEntries(names(n).map((name) => [name, 1]))),
  );
  // The header, the key, the name and the value's length take the rest.
  await edge(8 * MIB - 28, /8 MiB/, (n) => client.put('s', 1, { a: Buffer.alloc(n) }));
  await edge(1024, /1,?024/, (n) =>
    client.operate(
      's',
      2,
      list(n, () => ADD),
    ),
  );
});

limits('sort keys and local indexes', async (client) => {
  const { catalog } = client.admin;
  await catalog.createSet('sorted', { sortKey: { bin: 'k', type: 'string' } });
  await edge(1024, /1024 bytes/, (n) => client.put('sorted', 1, { k: text(n) }));
  await edge(1024, /1024 bytes/, (n) => client.put('sorted', 1, { k: '\0'.repeat(n) }));
  const create = (set, localIndexes) =>
    catalog.createSet(set, { sortKey: number('k'), localIndexes });
  const index = (i, more = {}) => ({ name: `i${i}`, sortKey: number('r'), ...more });
  await edge(5, /5 local/, (n) => create(`indexed${n}`, list(n, index)));
  await edge(20, /20/, (n) =>
    create(`including${n}`, [index(0, { include: list(n, (i) => `b${i}`) })]),
  );
  const put = (size) => client.put('indexed5', 1, { k: 1, r: 1, a: Buffer.alloc(size) });
  await put(((20 * MIB) / 6 - KIB) | 0);
  await refused(/20 MiB/, put(((20 * MIB) / 6 + 1) | 0));
  await count(64 - 3, /64/, (i) => create(`s${i}`, []));
});

limits('global indexes', async (client) => {
  const create = (set, i) =>
    client.updateTable(
      set,
      { create: { name: `i${i}`, partitionKey: number('g') } },
      { wait: true },
    );
  for (const i of list(20)) await create('s', i);
  await refused(/20/, create('s', 20));
  await count(64 - 20, /64/, (i) => create(`s${i}`, 0));
});

limits('namespaces and truncations', async ({ admin }) => {
  await count(64, /64/, (i) => admin.catalog.setDefaultTtl(`n${i}`, '1d'));
  // A cluster decides a truncation only while it is served, and then finishes it at once.
  let catalog = EMPTY_CATALOG;
  await count(1024, /1,?024/, (i) => {
    catalog = changeCatalog(catalog, { truncate: { namespace: 'test', set: `s${i}` } });
  });
});

limits('scans', async (client) => {
  await edge(1000, /1,?000/, (n) => follow(client.scan('s', { bins: list(n, (i) => `b${i}`) })));
  await edge(16_384, /16,?384/, (n) => follow(client.scan('s', { segment: `0/${n}` })));
  const cursor = client.scan('s').cursor();
  await edge(MIB, /cursor/, (n) => follow(client.scan('s', { cursor: cursor.padEnd(n) })));
});

limits('filters', async (client) => {
  const scan = (where) => follow(client.scan('s', { where }));
  await edge(262_144, /262,?144/, (n) => scan(`a == '${text(n - 7)}'`));
  await edge(64, /64/, (n) => scan(`${'('.repeat(n)}a${')'.repeat(n)}`));
  await edge(64, /64/, (n) => scan(`${'not '.repeat(n)}a`));
  await edge(2000, /2,?000/, (n) => scan(`${'a or '.repeat(n)}a`));
  await edge(64, /64/, (n) => scan(list(n, () => "a =~ 'x'").join(' or ')));
  await edge(4096, /4,?096/, (n) => scan(`a =~ '${text(n)}'`));
  const pattern = (last) => `a =~ '${'x{1000}'.repeat(9)}x{${last}}'`;
  await edge(998, /too complex/, (n) => scan(pattern(n)));
});

limits('jobs', async (client) => {
  await client.putMany(
    's',
    list(100, (key) => ({ key, bins: { n: 0 } })),
  );
  await edge(10_000, /10,?000/, (rps) => client.jobs.run('empty', { operations: [ADD], rps }));
  const setting = (n) =>
    client.jobs.run('empty', { operations: [{ op: 'set', bin: 'a', value: text(n) }] });
  await client.jobs.wait((await setting(256 * KIB - 100)).id);
  await refused(/256 KiB/, setting(256 * KIB));
  await count(64, /64 jobs/, () => client.jobs.run('s', { operations: [ADD], rps: 1 }));
});

limits('Lua', async ({ udf }) => {
  const source = 'function f(rec) return 1 end';
  await edge(48, /48/, (n) => udf.register(text(n), source));
  await edge(MIB, /1 MiB/, (n) => udf.register('m', source.padEnd(n)));
  const call = (args) => udf.execute('s', 1, { module: 'm', function: 'f', args });
  await edge(128, /128 arguments/, (n) => call(list(n)));
  await edge(MIB - 10, /1 MiB/, (n) => call([text(n)]));
  const holding = (mib) => `${source} data = string.rep('x', ${mib * MIB})`;
  await udf.register('m', holding(3.5));
  await refused(/8 MiB/, udf.register('m', holding(8)));
  await udf.register(
    'm',
    'function hold(rec, n) local t, s = {}, ("x"):rep(2^20) for i = 1, n do t[i] = s .. i end end',
  );
  const hold = (mib) => udf.execute('s', 1, { module: 'm', function: 'hold', args: [mib] });
  await hold(56);
  await refused(/64 MiB of memory/, hold(64));
  await count(128 - 2, /128 modules/, (i) => udf.register(`m${i}`, source));
});

limits('settings', async ({ admin }) => {
  for (const [key, least, most] of [
    ['singleQueryThreads', 1, 128],
    ['queryThreadsLimit', 1, 100_000],
    ['scanMaxActive', 0, 10_000],
    ['queryMaxDone', 0, 10_000],
    ['backgroundQueryMaxRps', 1, 100_000_000],
    ['scanMaxUdfTransactions', 1, 1024],
    ['concurrentCopies', 1, 16_384],
    ['copyBandwidth', 0, 1e12],
    ['chunkBytes', 64, 4 * MIB],
    ['rebuildDelayMs', 0, 86_400_000],
  ]) {
    const range = new RegExp(`from ${least} to ${most}`);
    await edge(most, range, (n) => admin.configure({ [key]: n }));
    await edge(0, range, (n) => admin.configure({ [key]: least - n }));
  }
});

limits('faults and zones', async (_, cluster) => {
  const apply = async (fault) => (await cluster.fault(fault)).undo();
  await edge(86_400_000, /1d/, (by) => apply({ do: 'delay', between: ['n1', 'n2'], by }));
  await edge(3650, /3650d/, (n) => apply({ do: 'skew', node: 'n1', by: `-${n}d` }));
  await edge(63, /63/, (n) => checkZone(text(n)));
});

test('nodes that join', () =>
  simulate({ nodes: 127, partitions: 1 }, ({ cluster }) =>
    count(1, /128 nodes/, () => cluster.addNode()),
  ));

test('clusters and pools', async () => {
  await edge(128, /128/, (nodes) => clusterShape({ nodes }));
  await edge(7, /7/, (replicas) => clusterShape({ nodes: 9, replicas }));
  await edge(14, /16,?384/, (power) => clusterShape({ partitions: 2 ** power }));
  for (const [name, most] of [
    ['max-executor-pool-size', 10_000],
    ['max-thread-count', 1024],
    ['completion-queue-size', 100_000],
  ])
    await edge(most, new RegExp(name), (n) => poolSettingsOf([[name, n]]));
});

test.run();
