import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Digest, NO_SET, SetName } from '../../../../proto/encoding/keys.js';
import {
  operationOf,
  targetFields,
  valueOfItem,
  versionOf,
} from '../../../../sim/fronts/aerospike/scenario/client/records.js';
import { itemOfParticle } from '../../../../sim/fronts/aerospike/values/particles.js';
import { FRAME, frameOf } from '../../../../sim/fronts/aerospike/wire/frames.js';
import {
  encodeMessage,
  FIELD,
  FLAG,
  OPERATION,
} from '../../../../sim/fronts/aerospike/wire/messages.js';
import { packed, simulateAerospike } from '../../../harness/aerospike.js';
import { runs, tests } from '../../../harness/suite.js';
import { fill, sorted } from '../../../harness/virtual.js';

const test = tests();
const { READ, WRITE, ALL_BINS } = FLAG;
const write = (bin, value) => operationOf(OPERATION.WRITE, bin, value);
const read = (bin) => operationOf(OPERATION.READ, bin);
const add = (bin, value) => operationOf(OPERATION.ADD, bin, value);
const digestOf = (set, key) =>
  new Digest(set, new SetName('test', set).digest(key).toString('base64'));
const USERS = [...targetFields('test', 'users')];
const keysIn = ({ records }) => sorted(records.map(({ key }) => key));
const call = (module, name) => [
  [FIELD.MODULE, Buffer.from(module)],
  [FIELD.FUNCTION, Buffer.from(name)],
];

test("records are our own, with Aerospike's rules for writing them", () =>
  simulateAerospike({}, async ({ client, send, runtime }) => {
    await client.put('users', 1, { name: 'Ada', age: 36 }, { ttl: 100 });
    const byDigest = digestOf('users', 1);
    await send('users', byDigest, WRITE, [add('age', 1)], { ttl: -2 });
    assert.equal((await client.get('users', 1)).ttl, 100);
    await send('users', byDigest, WRITE, [write('city', 'Oslo'), write('name', null)]);
    const { key, bins, ttl } = await client.get('users', 1);
    assert.deepEqual({ key, bins, ttl }, { key: 1, bins: { age: 37, city: 'Oslo' }, ttl: -1 });
    // biome-ignore format: one case a line
    for (const [result, ...request] of [
      [12, 1, WRITE, [write('city', 'Rome'), add('city', 1)]],
      [3, 1, WRITE | FLAG.GENERATION_EQUAL, [add('age', 1)], { generation: 2 }],
      [3, 1, WRITE | FLAG.GENERATION_GREATER, [add('age', 1)], { generation: 3 }],
      [5, 1, WRITE | FLAG.CREATE_ONLY, [add('age', 1)]],
      [2, 2, WRITE | FLAG.UPDATE_ONLY, [add('age', 1)]],
      [27, 1, WRITE | FLAG.DELETE, [], { fields: [[FIELD.FILTER, packed([5, [81, 2, 'age'], 9])]] }],
      [3, 1, WRITE | FLAG.DELETE | FLAG.GENERATION_EQUAL, [], { generation: 2, fields: [[FIELD.FILTER, packed(false)]] }],
      [0, 1, READ | FLAG.GENERATION_EQUAL | FLAG.CREATE_ONLY, [read('age')], { generation: 2 }],
      [4, 1, WRITE | FLAG.CREATE_OR_REPLACE, [write('age', 1), write('city', null)]],
      [4, 1, READ | ALL_BINS | WRITE, [add('age', 1), read(''), read('age')]],
      [21, 1, WRITE, [write('sixteen-letters!', 1)]],
      [16, 1, WRITE, [add('age', 1), operationOf(OPERATION.BITS_CHANGE, 'age')]],
      [16, 1, WRITE, [add('age', 1)], { fields: [[FIELD.TRANSACTION_ID, Buffer.alloc(8)]] }],
      [19, 2, WRITE, [add('age', 1)], { fields: [[FIELD.DIGEST, SetName.parse('users').digest(1)]] }],
      [4, byDigest, WRITE, [add('age', 1)], { fields: [[FIELD.SET, Buffer.from('other')]] }],
    ])
      assert.equal((await send('users', ...request)).result, result);
    const found = await send('users', byDigest, READ | ALL_BINS, [], {
      fields: [[FIELD.SET, Buffer.alloc(0)]],
    });
    assert.deepEqual(versionOf(found), { generation: 3, bins });

    await send('users', 3, WRITE, [write('a', 1)], { ttl: 100 });
    for (const expected of [60, 100]) {
      await runtime.sleep('40s');
      await send('users', 3, READ, [], { ttl: 50 });
      const { ttl, generation } = await client.get('users', 3);
      assert.deepEqual([ttl, generation], [expected, 1]);
    }
    assert.equal((await send('<ERO~MRT', 1, WRITE, [write('id', 1)])).result, 16);
    await client.admin.catalog.createSet('events', { sortKey: { bin: 'at', type: 'number' } });
    assert.equal((await send('events', 1, WRITE, [write('at', 1)])).result, 16);
  }));

test('a UDF is refused if its call has a policy on the generation or on existence', () =>
  simulateAerospike({}, async ({ client, send }) => {
    await client.put('users', 1, { age: 36 });
    await client.udf.register('ages', 'function up(r) r.age = r.age + 1 aerospike:update(r) end');
    const given = { generation: 1, fields: call('ages', 'up') };
    for (const policy of [
      FLAG.GENERATION_EQUAL,
      FLAG.GENERATION_GREATER,
      FLAG.CREATE_ONLY,
      FLAG.UPDATE_ONLY,
      FLAG.CREATE_OR_REPLACE,
      FLAG.REPLACE_ONLY,
    ])
      assert.equal((await send('users', 1, WRITE | policy, [], given)).result, 4);
    assert.equal((await send('users', 1, WRITE, [], given)).result, 0);
    assert.deepEqual((await client.get('users', 1)).bins, { age: 37 });
  }));

test('a delete is not held back by a policy that only creates', () =>
  simulateAerospike({}, async ({ client, send }) => {
    await client.put('users', 1, { age: 36 });
    for (const result of [0, 2])
      assert.equal((await send('users', 1, WRITE | FLAG.DELETE | FLAG.CREATE_ONLY)).result, result);
  }));

test("a reply has the bins that the request's flags ask for", () =>
  simulateAerospike({}, async ({ client, send }) => {
    await client.put('users', 1, { a: 1, b: 2 });
    const [header, touch] = [read(''), operationOf(OPERATION.TOUCH, '')];
    for (const [flags, operations, names] of [
      [READ, [read('a'), header], ['a']],
      [READ | ALL_BINS, [read('b'), read('')], ['a', 'b']],
      [READ | FLAG.NO_BINS, [read('a'), header], []],
      [READ | WRITE, [add('a', 1), read('a'), header], ['a']],
      [READ | WRITE | ALL_BINS, [add('a', 1), read('')], ['a', 'b']],
      [READ | WRITE | FLAG.NO_BINS | FLAG.ANSWER_ALL, [add('a', 1), header], ['a', '']],
      [READ | WRITE | FLAG.ANSWER_ALL, [touch, read('b')], ['b']],
    ]) {
      const { result, operations: bins } = await send('users', 1, flags, operations);
      assert.deepEqual([result, bins.map(({ name }) => String(name))], [0, names]);
    }
  }));

test('a read renews a TTL whatever its filter says, by a share of at most 100%', () =>
  simulateAerospike({}, async ({ client, send, runtime }) => {
    await client.put('users', 1, { a: 1 }, { ttl: 100 });
    await client.put('users', 2, { a: 1 });
    await runtime.sleep('60s');
    for (const [result, key, given, ttl] of [
      [4, 1, { ttl: 101 }, 40],
      [4, 1, { ttl: -2 }, 40],
      [0, 1, { ttl: -1 }, 40],
      [0, 2, { ttl: 101 }, -1],
      [27, 1, { ttl: 50, fields: [[FIELD.FILTER, packed(false)]] }, 100],
    ]) {
      assert.equal((await send('users', key, READ | ALL_BINS, [], given)).result, result);
      assert.equal((await client.get('users', key)).ttl, ttl);
    }
  }));

test('a scan leaves out the records that have none of its bins', () =>
  simulateAerospike({ nodes: 1, replicas: 1 }, async ({ client, streamed }) => {
    for (const [key, bins] of [{ a: 1 }, { b: 2 }, { c: 3, b: 4 }].entries())
      await client.put('users', key, bins);
    const replies = await streamed({ fields: new Map(USERS), operations: [read('b'), read('z')] });
    const records = replies.filter(({ fields }) => fields.has(FIELD.DIGEST));
    assert.deepEqual(sorted(records.map((record) => versionOf(record).bins.b)), [2, 4]);
  }));

test('"sets" knows a new namespace at once, and goes on listing a set that was emptied', () =>
  simulateAerospike({ replicas: 3 }, async ({ client, link, send }) => {
    const objects = async (command) => /objects=(\d+)/.exec((await link.info(command))[0])?.[1];
    assert.equal(await objects('sets'), undefined);
    await client.put('shop.orders', 1, { a: 1 });
    assert.equal(await objects('sets/shop/orders'), '1');
    await client.put('depot.crates', 1, { a: 1 });
    assert.match((await link.info('sets'))[0], /ns=depot:set=crates:objects=1:/);
    await send('users', 1, WRITE, [write('a', 1)]);
    await link.info('truncate:namespace=test;set=users', 'truncate:namespace=shop;set=orders');
    const names = ['sets/test/users', 'sets/shop/orders', 'sets/test/never'];
    for (const name of names)
      assert.equal(await objects(name), name === names[2] ? undefined : '0');
  }));

test('a namespace is scanned in pages across its sets, and with records that have none', () =>
  simulateAerospike({}, async ({ client, send, scan, link }) => {
    await Promise.all([fill(client, 60), fill(client, 25, 'pets'), fill(client, 1, 'shop.items')]);
    await send(NO_SET, digestOf(NO_SET, 7), WRITE, [write('a', 1)], {
      fields: [[FIELD.SET, Buffer.alloc(0)]],
    });
    assert.deepEqual((await client.get(NO_SET, 7)).key, digestOf(NO_SET, 7));
    const { records } = await scan(targetFields('test', ''), { page: 4 });
    assert.equal(records.length, 86);
    assert.equal(new Set(records.map(({ set, key }) => `${set} ${key}`)).size, 86);
    assert.deepEqual(await link.info('namespaces', 'nonsense'), [
      'test;shop',
      'ERROR:4:unrecognized command',
    ]);
    await client.udf.register('sets', 'function of(rec) return record.setname(rec) or "nil" end');
    assert.equal(await client.udf.execute(NO_SET, 7, { module: 'sets', function: 'of' }), 'nil');
  }));

test('a truncation takes only what it names, and no write that follows its answer', () =>
  simulateAerospike({}, async ({ cluster, client, link, send, runtime }) => {
    await Promise.all([fill(client, 20), fill(client, 5, 'pets')]);
    for (const command of [
      'truncate:namespace=test;set=',
      'truncate-namespace:namespace=test;set=pets',
    ])
      assert.match((await link.info(command))[0], /^ERROR:4:/);
    assert.deepEqual(await link.info('truncate:namespace=test;set=pets'), ['ok']);
    assert.deepEqual([await client.count('users'), await client.count('pets')], [20, 0]);

    // Its two rounds then take more than the second that a client waits.
    await cluster.fault({ do: 'delay', from: 'n2', to: 'n3', by: '450ms' });
    const startedMs = runtime.host.elapsed();
    assert.deepEqual(await link.info('truncate:namespace=test;set=users'), ['ok']);
    assert.ok(runtime.host.elapsed() - startedMs < 1000);
    for (const key of [0, 1, 2, 3]) await send('users', key, WRITE, [write('a', 1)]);
    await runtime.sleep('5s');
    const left = [];
    for await (const { bins } of client.scan('users')) left.push(bins);
    assert.deepEqual(left, Array(4).fill({ a: 1 }));
  }));

test('a truncation takes its time in nanoseconds, and refuses one in a coarser unit', () =>
  simulateAerospike({}, async ({ client, link, runtime }) => {
    await client.put('users', 1, { a: 1 });
    await runtime.sleep('1s');
    const ms = BigInt(Math.floor(runtime.host.now()));
    await runtime.sleep('1s');
    await client.put('users', 2, { a: 1 });
    const truncate = async (time) =>
      (await link.info(`truncate:namespace=test;set=users;lut=${time}`))[0];
    for (const time of [ms / 1000n, ms, ms * 1000n])
      assert.match(await truncate(time), /^ERROR:4:/);
    assert.equal(await truncate(ms * 1_000_000n), 'ok');
    assert.equal(await client.count('users'), 1);
  }));

test('a scan that is aborted ends with the result 15', () =>
  simulateAerospike({ nodes: 1, replicas: 1 }, async ({ client, link, linkTo }) => {
    await fill(client, 20);
    const fields = new Map([...USERS, [FIELD.TASK_ID, Buffer.of(7)], [FIELD.RATE, Buffer.of(1)]]);
    const results = [];
    for await (const { result } of linkTo().streamed({ flags: READ, fields }))
      if (results.push(result) === 1) await link.info('query-abort:trid=7');
    assert.equal(results.at(-1), 15);
  }));

test('a scan is held through a failover, and so needs only the retry for its broken connection', () =>
  simulateAerospike({}, async ({ cluster, client, scan }) => {
    const keys = await fill(client, 200);
    const rate = [FIELD.RATE, Buffer.of(0, 0, 0, 200)];
    const scanned = await scan([...USERS, rate], {
      each: (count) => count === 20 && cluster.kill('n2'),
    });
    assert.deepEqual([keysIn(scanned), scanned.troubles], [keys, 1]);
  }));

test("the front's faults do what a real cluster does", () =>
  simulateAerospike({}, async ({ cluster, client, scan, send, everyNode }) => {
    const keys = await fill(client, 80);
    await cluster.fault({ do: 'partitions-unavailable', percent: 100, reports: 1 });
    const scanned = await scan(USERS);
    assert.deepEqual([keysIn(scanned), scanned.troubles], [keys, 2]);
    await cluster.fault({ do: 'overloaded', records: 1 });
    await cluster.fault({ do: 'writes-in-doubt', records: 2 });
    for (const [result, count] of [
      [18, undefined],
      [9, 1],
      [0, 2],
    ]) {
      assert.equal((await send('users', 1, WRITE, [add('count', 1)])).result, result);
      assert.equal((await client.get('users', 1)).bins.count, count);
    }
    assert.equal((await send('users', 2, WRITE, [add('count', 1)])).result, 9);
    assert.equal((await client.get('users', 2)).bins.count, undefined);
    await cluster.fault({ do: 'uneven-map' });
    const led = [];
    for (const link of await everyNode()) {
      const [bitmap] = Buffer.from((await link.info('replicas'))[0].split(',')[2], 'base64');
      led.push(bitmap.toString(2).replaceAll('0', '').length);
    }
    assert.deepEqual([led[2], led[0] + led[1]], [1, 7]);
  }));

test('a job that every node is told of changes each record once, through a kill', () =>
  simulateAerospike({}, async ({ cluster, client, streamed, everyNode, runtime }) => {
    await fill(client, 90);
    const fields = new Map([
      ...USERS,
      [FIELD.TASK_ID, Buffer.alloc(8, 0xff)],
      [FIELD.RATE, Buffer.of(20)],
    ]);
    let links = await everyNode();
    for (const round of [1, 2]) {
      for (const link of links)
        assert.equal(
          (await streamed({ flags: WRITE, fields, operations: [add('count', 1)] }, link))[0].result,
          0,
        );
      if (round === 1) await cluster.kill('n1');
      links = links.slice(-2);
      let lines = [];
      do {
        await runtime.sleep('1s');
        lines = (
          await Promise.all(links.map((link) => link.info(`query-show:trid=${2n ** 64n - 1n}`)))
        ).flat();
      } while (!lines.every((line) => line.includes('status=done(ok)')));
      assert.deepEqual(
        lines.map((line) => line.split('recs-succeeded=')[1]),
        ['90', '0'],
      );
      assert.equal(await client.count('users', { where: `count == ${round}` }), 90);
    }
  }));

test('a job replaces records only under "replace only"', () =>
  simulateAerospike({ nodes: 1, replicas: 1 }, async ({ client, streamed }) => {
    await client.put('users', 1, { name: 'Ada' });
    for (const [policy, bins] of [
      [FLAG.CREATE_OR_REPLACE, { name: 'Ada', age: 36 }],
      [FLAG.REPLACE_ONLY, { age: 36 }],
    ]) {
      const operations = [write('age', 36)];
      await streamed({ flags: WRITE | policy, fields: new Map(USERS), operations });
      for (const { id } of await client.jobs.list()) await client.jobs.wait(id);
      assert.deepEqual((await client.get('users', 1)).bins, bins);
    }
  }));

test('a query needs its index, and a stream UDF may require a module', () =>
  simulateAerospike({}, async ({ client, link, scan, streamed, everyNode }) => {
    await client.putMany(
      'users',
      Array.from({ length: 40 }, (_, key) => ({ key, bins: { n: key % 2 ? key : 'x' } })),
    );
    const end = (n) => Buffer.concat([Buffer.of(0, 0, 0, 8), write('', n).bytes]);
    const query = [
      ...USERS,
      [FIELD.INDEX_RANGE, Buffer.concat([Buffer.from('\x01\x01n\x01'), end(3), end(9)])],
    ];
    assert.equal((await streamed({ fields: new Map(query) }))[0].result, 201);
    const create = (type) => `sindex-create:ns=test;set=users;indexname=by-n;indexdata=n,${type}`;
    assert.match(
      (await link.info(create('NUMERIC'), create('NUMERIC'), create('STRING'))).join(),
      /^OK,OK,ERROR:200:/,
    );
    const [, listed] = await link.info(create('NUMERIC').replace('by-n', 'renamed'), 'sindex');
    assert.deepEqual(listed.match(/indexname=[\w-]+/g), ['indexname=renamed']);
    await client.udf.register('sums', 'return { add = function(a, b) return a + b end }');
    await client.udf.register(
      'totals',
      `local sums = require('sums')
      function total(stream) return stream:map(function(rec) return rec.n end):reduce(sums.add):map(error) end`,
    );
    assert.deepEqual(keysIn(await scan(query)), [3, 5, 7, 9]);
    const total = async (name) => {
      const fields = new Map([...query, ...call('totals', name)]);
      return (
        await Promise.all((await everyNode()).map((each) => streamed({ fields }, each)))
      ).flat();
    };
    const parts = (await total('total')).flatMap(({ operations }) =>
      operations.map(itemOfParticle).map(valueOfItem),
    );
    assert.equal(
      parts.reduce((sum, part) => sum + part),
      24,
    );
    assert.ok((await total('absent')).some(({ result }) => result === 100));
    await client.udf.register('sums', 'return { add = function() error("replaced") end }');
    await client.udf.register(
      'caller',
      'local sums = require("sums") function f() return sums.add() end',
    );
    await assert.rejects(
      client.udf.execute('users', 1, { module: 'caller', function: 'f' }),
      /sums\.lua:1: replaced/,
    );
  }));

test('an aggregation takes no filter, and neither it nor a job is a short query', () =>
  simulateAerospike({ nodes: 1, replicas: 1 }, async ({ client, streamed }) => {
    await client.put('users', 1, { n: 1 });
    await client.udf.register('all', 'function n(s) return s:map(function(r) return r.n end) end');
    const [aggregation, filter] = [call('all', 'n'), [FIELD.FILTER, packed(true)]];
    for (const [result, flags, fields, operations] of [
      [0, READ, aggregation],
      [16, READ, [...aggregation, filter]],
      [4, READ | FLAG.SHORT_QUERY, aggregation],
      [4, WRITE | FLAG.SHORT_QUERY, [], [add('n', 1)]],
      [0, READ | FLAG.SHORT_QUERY, [filter]],
    ]) {
      const replies = await streamed({ flags, fields: new Map([...USERS, ...fields]), operations });
      assert.equal(replies.at(-1).result, result);
    }
  }));

test('no row of a batch is applied if the filter of the batch is wrong', () =>
  simulateAerospike({}, async ({ client, streamed }) => {
    const row = encodeMessage({
      fields: new Map([...USERS, [FIELD.FILTER, packed(true)]]),
      operations: [add('a', 1)],
    });
    const rows = Buffer.concat([
      Buffer.of(0, 0, 0, 1, 0, 0, 0, 0, 0),
      SetName.parse('users').digest(1),
      Buffer.of(2, 0, 1, 0),
      row.subarray(18),
    ]);
    for (const [filter, results, count] of [
      [7, [4], 0],
      [false, [0, 0], 1],
    ]) {
      const fields = new Map([
        [FIELD.BATCH, rows],
        [FIELD.FILTER, packed(filter)],
      ]);
      const replies = await streamed({ flags: FLAG.BATCH, fields });
      assert.deepEqual(
        [replies.map(({ result }) => result), await client.count('users')],
        [results, count],
      );
    }
  }));

test('damaged requests are answered or end their connection, and no other', () =>
  simulateAerospike({}, async ({ client, link, linkTo, runtime, cluster }) => {
    await fill(client, 5);
    const digest = SetName.parse('users').digest(1);
    const one = new Map([
      ...USERS,
      [FIELD.DIGEST, digest],
      [FIELD.FILTER, packed([18, [1, [81, 2, 'a'], 1]])],
    ]);
    const content = encodeMessage({ fields: new Map(USERS), operations: [add('a', 1)] }).subarray(
      18,
    );
    const batch = Buffer.concat([
      Buffer.of(0, 0, 0, 1, 0, 0, 0, 0, 0),
      digest,
      Buffer.of(2, 0, 1, 0),
      content,
    ]);
    const listAppend = {
      ...write('l', packed([255, [0x50, 0], [1, 5]])),
      kind: OPERATION.COLLECTION_CHANGE,
    };
    const sound = [
      [
        FRAME.MESSAGE,
        encodeMessage({
          flags: WRITE,
          fields: one,
          operations: [write('m', { a: [1] }), listAppend],
        }),
      ],
      [
        FRAME.MESSAGE,
        encodeMessage({ flags: FLAG.BATCH, fields: new Map([[FIELD.BATCH, batch]]) }),
      ],
      [
        FRAME.MESSAGE,
        encodeMessage({
          flags: READ,
          fields: new Map([
            ...USERS,
            [FIELD.RESUME_DIGESTS, digest],
            [FIELD.MAX_RECORDS, Buffer.of(2)],
          ]),
        }),
      ],
      [
        FRAME.INFO,
        Buffer.from(
          'sindex-create:ns=test;indexname=i;indexdata=a,NUMERIC;context=khAA\nsets/test/users\n',
        ),
      ],
      [FRAME.LOGIN, Buffer.concat([Buffer.of(0, 0, 20, 1)], 16)],
    ];
    const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(4), fc.nat(255))), {
      minLength: 1,
      maxLength: 3,
    });
    const outcomes = new Set();
    const check = async ([type, body], changes) => {
      const damaged = Buffer.from(body);
      for (const [at, byte] of changes) damaged[at % damaged.length] = byte;
      const own = linkTo();
      outcomes.add(
        await own.ask(type, damaged).then(
          () => 'answered',
          () => 'closed',
        ),
      );
      own.close();
    };
    const startedMs = runtime.host.elapsed();
    await fc.assert(fc.asyncProperty(fc.constantFrom(...sound), damage, check), runs(200));
    assert.deepEqual([...outcomes].sort(), ['answered', 'closed']);
    assert.ok(
      runtime.host.elapsed() - startedMs < 29_000 * Number(process.env.SHARDLAB_EFFORT ?? 1),
    );
    for (const bytes of [
      Buffer.from('POST / HTTP/1.1\r\n\r\n'),
      Buffer.from('0203ffffffffffff', 'hex'),
      frameOf(9, []),
    ]) {
      const stream = runtime.host.connect(cluster.aerospike);
      stream.write(bytes);
      await new Promise((close) => stream.listen({ data: assert.fail, end() {}, close }));
    }
    assert.deepEqual(await link.info('status'), ['ok']);
  }));

test.run();
