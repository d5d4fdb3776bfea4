import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import { rowKey, rowValue } from '../../../../proto/encoding/rows.js';
import { Double, Typed } from '../../../../proto/encoding/values.js';
import { packRecord } from '../../../../sim/client/writes/packing.js';
import { compileExpression } from '../../../../sim/fronts/aerospike/expressions/compile.js';
import { binStep } from '../../../../sim/fronts/aerospike/node/bin-steps.js';
import { OpenRecord } from '../../../../sim/fronts/aerospike/node/open-record.js';
import { valueOfItem } from '../../../../sim/fronts/aerospike/scenario/client/records.js';
import { OPERATION } from '../../../../sim/fronts/aerospike/wire/messages.js';
import { Extension, unpack } from '../../../../sim/fronts/aerospike/wire/msgpack.js';
import { resultOf } from '../../../../sim/fronts/aerospike/wire/results.js';
import { constant, packed } from '../../../harness/aerospike.js';
import { runs, tests } from '../../../harness/suite.js';

const test = tests();
const BINS = {
  list: [30, 10, 20, 10],
  sorted: new Typed('orderedList', [1, 5]),
  map: { a: 3, b: 1, c: 2 },
  n: 7,
  text: 'a+b',
  pairs: [
    [1, 'x'],
    [2, 'y'],
  ],
};
const [COUNT, KEY, VALUE, INVERTED] = [5, 6, 7, 0x1_0000];
const [a, b, z] = ['a', 'b', 'z'].map(constant);

function record() {
  const set = SetName.parse('users');
  const row = packRecord(set, set.digest(1), 1, BINS);
  return new OpenRecord(rowKey(row, 0), rowValue(row, 0), 0);
}

/** The result and the bin afterwards, or the result code. */
function operate(bin, call) {
  const open = record();
  try {
    const step = binStep({
      kind: OPERATION.COLLECTION_CHANGE,
      name: Buffer.from(bin),
      bytes: packed(call),
    });
    return [step.run(open), open.bin(bin)].map(valueOfItem);
  } catch (error) {
    return resultOf(error);
  }
}

function evaluate(expression) {
  const answer = compileExpression(unpack(packed(expression))).evaluate(record());
  return answer === undefined ? 'unknown' : valueOfItem(answer);
}

test('operations on lists and maps give what Aerospike documents', () => {
  // biome-ignore format: one case a line
  for (const [bin, call, expected] of [
    ['sorted', [1, 3], [3, [1, 3, 5]]],
    ['sorted', [3, 0, 3], 26],
    ['sorted', [9, 0, 7], 26],
    ['map', [255, [0x22 | 0xc0, z], [9, 0, 7]], [null, { ...BINS.map, z: [7] }]],
    ['sorted', [12, 0, 7], [8, [5, 8]]],
    ['new', [2, [2, 1], 1], [2, [1, 2]]],
    ['new', [16], [null, null]],
    ['list', [3, 5, 1], [6, [30, 10, 20, 10, null, 1]]],
    ['list', [3, 5, 1, 2], 26],
    ['list', [3, 2 ** 40, 1], 13],
    ['list', [2, [10, 1], 0, 1], 24],
    ['list', [2, [10, 1], 0, 1 | 4], [4, [30, 10, 20, 10]]],
    ['list', [2, [10, 1, 1], 0, 1 | 4 | 8], [5, [30, 10, 20, 10, 1]]],
    ['list', [37, VALUE, -6, 3], [[30], [10, 20, 10]]],
    ['list', [35, COUNT | INVERTED, 10], [2, [10, 10]]],
    ['list', [34, VALUE, -1], [30, [10, 20, 10]]],
    ['list', [40, VALUE, 15, -1, 2], [[10, 20], [30, 10]]],
    ['list', [39, VALUE, 1, 2], [[20, 10], [30, 10]]],
    ['list', [13, 2], [null, [10, 20, 30]]],
    ['list', [17, 4], 26],
    ['pairs', [35, COUNT, [2, new Extension(0xff, Buffer.of(0))]], [1, [[1, 'x']]]],
    ['map', [87, KEY, 0, 2], [['b', 'c'], { a: 3 }]],
    ['map', [84, VALUE, b], [[1, 2], { a: 3 }]],
    ['map', [67, a, 0, 0, 1], 24],
    ['map', [67, z, 0, 0, 2], 23],
    ['map', [67, 0.5, 0], 4],
    ['map', [74, z, 2], [-2, { ...BINS.map, z: -2 }]],
    ['map', [255, [0x22 | 0x40, z], [1, 9]], [1, { ...BINS.map, z: [9] }]],
    ['map', [255, [0x22, z], [1, 9]], 26],
    ['n', [1, 1], 12],
  ])
    assert.deepEqual(operate(bin, call), expected, `${bin} ${call}`);
});

test('expressions have three truth values, and types that must fit', () => {
  const [n, missing, text] = [
    [81, 2, 'n'],
    [81, 2, 'missing'],
    [81, 3, 'text'],
  ];
  // biome-ignore format: one case a line
  for (const [expression, expected] of [
    [[18, [1, missing, 1]], 'unknown'],
    [[17, [1, missing, 1], [3, n, 1]], true],
    [[16, [1, missing, 1], [5, n, 1]], false],
    [[81, 3, 'n'], 'unknown'],
    [[20, 2n ** 63n - 1n, 1], -(2n ** 63n)],
    [[23, n, 0], 'unknown'],
    [[37, -1, 60], 15],
    [[125, 'x', [22, n, 2], [21, [124, 'x'], 1]], 13],
    [[123, [1, n, 1], 10, [1, n, 7], 20, 30], 20],
    [[7, 0, '^a+b$', text], true],
    [[7, 1, '^a+b$', text], false],
    [[7, 1 | 2, '^A[[:punct:]]', text], true],
    [[7, 1, '^\\d$', constant('7')], false],
    [[7, 1, '^\\d\\w\\.$', constant('d7.')], true],
    [[127, 2, 0, [97, VALUE, a], [81, 5, 'map']], 3],
    [[127, 2, 0, [19, VALUE, n], [81, 4, 'list']], 'unknown'],
    [[127, 4, 0x40, [2, [126, [3]]], [81, 4, 'sorted']], [1, 3, 5]],
    [[80, 2], 1],
  ])
    assert.deepEqual(evaluate(expression), expected, String(expression));
  assert.throws(() => evaluate([1, n, constant(new Double(7.5))]), /types/);
  assert.throws(() => evaluate([7, 1, '(?i)A', text]), { result: 4 });
  assert.throws(() => evaluate([8, n, n]), { result: 16 });
});

test('expressions treat NaN, unordered maps, blobs and long names as a real node does', () => {
  const [nan, unknown] = [Number.NaN, [0]];
  const ordered = constant(new Typed('keyOrderedMap', BINS.map));
  const list = (...items) => [126, constant(items)];
  const first = (type, items) => [127, type, 0, [19, VALUE, 0], [126, items]];
  // biome-ignore format: one case a line
  for (const [expression, expected] of [
    [[3, nan, 0.5], false],
    [[6, 0.5, nan], false],
    [[1, nan, nan], false],
    [[2, nan, nan], true],
    [[50, 0.5, nan], 0.5],
    [[51, 0.5, nan], 0.5],
    [[1, [81, 5, 'map'], ordered], 'unknown'],
    [[2, ordered, [81, 5, 'map']], 'unknown'],
    [[1, ordered, ordered], true],
    [[1, constant({}), ordered], false],
    [[1, list(1, { a: 1 }), list(1, { a: 1 })], 'unknown'],
    [[1, list(1, { a: 1 }), list(2, { a: 1 })], false],
    [[19, unknown, true, true], 'unknown'],
    [[19, true, true, unknown], false],
    [[19, false, true], true],
    [first(6, [Buffer.of(4, 9)]), Buffer.of(9)],
    [first(6, [Buffer.of(7, 9)]), 'unknown'],
    [[82, 'fifteen-letters'], 0],
  ])
    assert.deepEqual(evaluate(expression), expected, String(expression));
  assert.throws(() => evaluate([82, 'sixteen-letters!']), { result: 4 });
  assert.throws(() => evaluate([81, 2, 'é'.repeat(8)]), { result: 4 });
});

test('an expression needs leave to write nil only over a bin that exists', () => {
  const writeNil = (bin) =>
    binStep({
      kind: OPERATION.EXPRESSION_WRITE,
      name: Buffer.from(bin),
      bytes: packed([null, 0]),
    }).run(record());
  assert.equal(writeNil('missing'), null);
  assert.throws(() => writeNil('n'), { result: 26 });
});

test('no operation or expression, however wrong, does more than refuse', () => {
  const code = fc.oneof(fc.nat(41), fc.integer({ min: 64, max: 127 }), fc.constant(255));
  const { call } = fc.letrec((tie) => ({
    call: fc
      .tuple(code, fc.array(tie('argument'), { maxLength: 4 }))
      .map(([first, rest]) => [first, ...rest]),
    argument: fc.oneof(
      { maxDepth: 3 },
      fc.integer({ min: -3, max: 9 }),
      fc.constantFrom(
        null,
        true,
        0.5,
        Number.NaN,
        a,
        'n',
        2n ** 63n - 1n,
        -(2n ** 63n),
        constant({ a: 1 }),
        [81, 4, 'list'],
        [0x10, 0],
        new Extension(0xff, Buffer.of(1)),
      ),
      tie('call'),
    ),
  }));
  const check = (bin, tree) => {
    operate(bin, tree);
    try {
      evaluate(tree);
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
    }
  };
  fc.assert(fc.property(fc.constantFrom('new', ...Object.keys(BINS)), call, check), runs(3000));
});

test.run();
