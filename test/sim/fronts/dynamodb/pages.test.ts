import assert from 'node:assert/strict';
import fc from 'fast-check';
import { borderOf, segmentOf } from '../../../../sim/fronts/dynamodb/pages/segments.js';
import { itemsOf, N, putAll, simulateDynamo, tableOf } from '../../../harness/dynamodb.js';
import { failureOf, runs, tests } from '../../../harness/suite.js';
import { sorted } from '../../../harness/virtual.js';

const test = tests();
const TableName = 'things';
const idsOf = (items) => sorted(items.map(({ id }) => Number(id.N)));

test("a digest lies between its segment's borders", () => {
  const digests = fc
    .uint8Array({ minLength: 20, maxLength: 20 })
    .map((bytes) => Buffer.from(bytes));
  const segmentCounts = fc.oneof(
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 1e6 }),
    fc.constant(1e6),
  );
  fc.assert(
    fc.property(
      digests,
      fc.integer({ min: 0, max: 14 }),
      segmentCounts,
      (digest, bits, segments) => {
        const partitions = 2 ** bits;
        const segment = segmentOf(digest, partitions, segments);
        const side = ({ partition, start }) =>
          (digest.readUInt16LE() % partitions) - partition || digest.compare(start);
        assert.ok(side(borderOf(segment, partitions, segments)) > 0);
        assert.ok(side(borderOf(segment + 1, partitions, segments)) < 0);
      },
    ),
    runs(2000),
  );
});

test('segments of a table and of its index give each item once, through a join and a kill', () =>
  simulateDynamo({}, async ({ call, cluster }) => {
    await call('CreateTable', tableOf(TableName, 'id:N', { global: { other: ['g:N'] } }));
    const ids = Array.from({ length: 200 }, (_, id) => id);
    await putAll(
      call,
      TableName,
      ids.map((id) => ({ id: N(id), g: N(id % 7) })),
    );
    const faults = [{ do: 'add-node' }, { do: 'kill', node: 'n2' }];
    const between = async (_, pages) =>
      pages === 3 && faults.length > 0 && cluster.fault(faults.shift());
    for (const IndexName of [undefined, 'other']) {
      const scan = (Segment) =>
        itemsOf(
          call,
          'Scan',
          { TableName, IndexName, Limit: 7, Segment, TotalSegments: 3 },
          between,
        );
      assert.deepEqual(idsOf((await Promise.all([0, 1, 2].map(scan))).flat()), ids);
    }
    assert.deepEqual(faults, []);
  }));

test('any key may start a page, but only in its own segment', () =>
  simulateDynamo({ nodes: 1, replicas: 1 }, async ({ call }) => {
    await call('CreateTable', tableOf(TableName, 'id:N'));
    await putAll(
      call,
      TableName,
      Array.from({ length: 40 }, (_, id) => ({ id: N(id) })),
    );
    const request = { TableName, Segment: 0, TotalSegments: 2 };
    const [first, ...rest] = (await call('Scan', request)).Items;
    await call('DeleteItem', { TableName, Key: first });
    assert.deepEqual((await call('Scan', { ...request, ExclusiveStartKey: first })).Items, rest);
    const refusal = await failureOf(
      call('Scan', { ...request, Segment: 1, ExclusiveStartKey: first }),
    );
    assert.match(refusal.message, /correct Segment/);
  }));

test.run();
