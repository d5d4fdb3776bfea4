import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Packer } from '../../../../proto/encoding/packer.js';
import { RecordWriter } from '../../../../proto/encoding/record-format.js';
import { valueOffset } from '../../../../proto/encoding/rows.js';
import { itemOfBins } from '../../../../sim/fronts/dynamodb/items/stored.js';
import { itemBytes } from '../../../../sim/fronts/dynamodb/items/values.js';
import { ItemsJson } from '../../../../sim/fronts/dynamodb/pages/row-json.js';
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

test("a record that goes straight to JSON has its item's text and size", () => {
  const unit = fc.constantFrom(...'aaaaaaaa !#[]~\x7f\x1f\0"\\é');
  const round = fc.tuple(fc.integer({ min: -99, max: 99 }), fc.nat(9));
  const integers = fc.oneof(
    fc.integer(),
    round.map(([digits, zeros]) => digits * 10 ** zeros),
  );
  const values = fc.oneof(integers, fc.string({ unit }), fc.boolean());
  const records = fc.array(fc.record({ id: integers, a: values, 'a longer name': values }));
  fc.assert(
    fc.property(records, (all) => {
      const json = new ItemsJson({ name: 'id', type: 'N' });
      const Items = all.map((bins) => {
        const row = new Packer();
        new RecordWriter(row).write(Buffer.of(1), Buffer.alloc(20), bins.id, bins);
        const item = itemOfBins(bins);
        assert.equal(
          json.addRecord(row.view(), valueOffset(row.bytes, 0), row.at),
          itemBytes(item),
        );
        return item;
      });
      assert.equal(String(json.finish({ Count: 1 })), JSON.stringify({ Items, Count: 1 }));
    }),
    runs(300),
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
