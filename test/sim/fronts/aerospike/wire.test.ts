import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { SetName } from '../../../../proto/encoding/keys.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { stampRecord } from '../../../../proto/encoding/record-format.js';
import { valueOffset } from '../../../../proto/encoding/rows.js';
import { Unpacker } from '../../../../proto/encoding/unpacker.js';
import { Double, Typed } from '../../../../proto/encoding/values.js';
import { packRecord } from '../../../../sim/client/writes/packing.js';
import { recordMessages } from '../../../../sim/fronts/aerospike/node/record-messages.js';
import { itemOfValue } from '../../../../sim/fronts/aerospike/scenario/client/records.js';
import {
  compare,
  INFINITY,
  List,
  WILDCARD,
} from '../../../../sim/fronts/aerospike/values/items.js';
import {
  itemOfPacked,
  itemOfParticle,
  packItem,
  particleOf,
} from '../../../../sim/fronts/aerospike/values/particles.js';
import { packStored } from '../../../../sim/fronts/aerospike/values/stored.js';
import { FRAME, FrameReader, frameOf } from '../../../../sim/fronts/aerospike/wire/frames.js';
import { parseMessage } from '../../../../sim/fronts/aerospike/wire/messages.js';
import { unpack } from '../../../../sim/fronts/aerospike/wire/msgpack.js';
import { runs, tests } from '../../../harness/suite.js';

const test = tests();
const bytes = fc.uint8Array({ maxLength: 300 }).map((each) => Buffer.from(each));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
      fc.integer(),
      fc.integer({ min: -300, max: 300 }),
    ),
    fc.boolean(),
    fc.double({ noNaN: true }).map((each) => new Double(each)),
    fc.string({ unit: 'grapheme', maxLength: 80 }),
    bytes,
    bytes.map((each) => new Typed('javaBlob', each)),
    fc.constant(new Typed('geojson', '{"type":"Point","coordinates":[1,2]}')),
    fc.array(tie('value'), { maxLength: 20 }),
    fc
      .dictionary(fc.string(), tie('value'), { maxKeys: 4, noNullPrototype: true })
      .map((map) => new Typed('keyOrderedMap', map)),
  ),
}));

test('values within lists and maps have the bytes that clients write', () => {
  for (const [given, hex] of [
    ['x', 'a20378'],
    [Buffer.of(9), 'a20409'],
    [[127, 128, 256, 65_536, 2 ** 32], '957fcc80cd0100ce00010000cf0000000100000000'],
    [[-32, -33, -129, -32_769, -(2 ** 31) - 1], '95e0d0dfd1ff7fd2ffff7fffd3ffffffff7fffffff'],
    [[new Double(1), null, true], '93cb3ff0000000000000c0c3'],
    [new Typed('orderedList', [2, 1]), '93c700010102'],
    [new Typed('keyOrderedMap', { b: 1, a: 2 }), '83c70001c0a2036102a2036201'],
  ]) {
    assert.equal(packItem(itemOfValue(given)).toString('hex'), hex);
    assert.deepEqual(itemOfPacked(unpack(Buffer.from(hex, 'hex'))), itemOfValue(given));
  }
  assert.deepEqual(
    itemOfPacked(unpack(Buffer.from('92d4ff00d4ff01', 'hex'))),
    new List([WILDCARD, INFINITY]),
  );
});

test('values sort by type first, so that 1 is not 1.0', () => {
  const order = [
    null,
    false,
    true,
    -1,
    2,
    'a',
    'b',
    [],
    [1],
    [1, 0],
    [2],
    {},
    Buffer.of(0),
    new Double(-9),
    new Typed('geojson', '{}'),
  ];
  const items = order.map(itemOfValue);
  assert.deepEqual(items.toReversed().sort(compare), items);
});

test("any value is the same after the wire and the store, and on a scan's fast path", () => {
  const set = SetName.parse('users');
  const check = (given) => {
    const item = itemOfValue(given);
    const stored = new Unpacker(packStored(itemOfParticle(particleOf(item))), 0, true).value();
    assert.deepEqual(itemOfValue(stored), item);
    const row = packRecord(set, set.digest('k'), 'k', { bin: given });
    stampRecord(row, valueOffset(row, 0), 65_537, 1, Date.UTC(2010, 0, 1, 0, 1));
    const { generation, ttl, operations } = parseMessage(recordMessages(row, {}));
    assert.deepEqual([generation, ttl, itemOfParticle(operations[0])], [2, 60, item]);
  };
  fc.assert(fc.property(value, check), runs(150));
});

test('frames are the same however the stream is cut, and whether or not they are compressed', () => {
  const check = (bodies, pieceBytes) => {
    const out = new Packer();
    for (const [i, body] of bodies.entries()) {
      const frame = frameOf(FRAME.MESSAGE, [body]);
      out.raw(i % 2 ? frameOf(FRAME.COMPRESSED, [Buffer.alloc(8), deflateSync(frame)]) : frame);
    }
    const [reader, taken] = [new FrameReader(), []];
    for (let at = 0; at < out.at; at += pieceBytes) {
      reader.add(out.view().subarray(at, at + pieceBytes));
      for (let frame = reader.take(); frame; frame = reader.take()) taken.push(frame.body);
    }
    assert.deepEqual(taken, bodies);
  };
  fc.assert(fc.property(fc.array(bytes), fc.integer({ min: 1, max: 400 }), check), runs(50));
});

test('a frame that is too large is refused by its header, or as it is inflated', () => {
  const taking = (frame, most) => () => {
    const reader = new FrameReader();
    reader.add(frame);
    reader.take(most);
  };
  assert.throws(taking(Buffer.from('0203000008000001', 'hex')), /may have 134217728/);
  const bomb = deflateSync(frameOf(FRAME.MESSAGE, [Buffer.alloc(100_000)]));
  assert.throws(taking(frameOf(FRAME.COMPRESSED, [Buffer.alloc(8), bomb]), 1000), /too large/);
  assert.throws(() => unpack(Buffer.alloc(100_000, 0x91)), /nests more than/);
});

test.run();
