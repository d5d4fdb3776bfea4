import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { RowCutter } from '../../../../../../sim/scenario/workloads/exec/output/rows.js';
import { tests } from '../../../../../harness/suite.js';
import { logOf } from './rig.js';

const test = tests();

function read(text, loaded = [], key?) {
  const { keys, problem } = logOf(
    loaded.map((each) => [each, { v: 1 }]),
    { key },
  ).read(text);
  return { keys, problem };
}

test('keys are read whatever the line ends, blank lines and padding', () => {
  assert.equal(read('\uFEFF1\r\n\r\n  2 \n \nada\r3').keys, [1, 2, 'ada', 3]);
});

test('a plain line means the record that the set has', () => {
  const loaded = ['7', '007', ' padded ', '{odd', '"quoted"', 8];
  assert.equal(read(loaded.join('\n'), loaded).keys, loaded);
});

test('JSON keeps its types, and 64-bit integers all their digits', () => {
  const lines = [
    '9223372036854775807',
    '{"key":-9007199254740993,"bins":{"key":1}}',
    '{"key":"7"}',
    '"a\\nb"',
    '{"key":{"$bytes":"aGk="}}',
    '{"key":1,"set":"others","digest":""}',
  ];
  assert.equal(read(lines.join('\n'), [7]), {
    keys: [2n ** 63n - 1n, -9007199254740993n, '7', 'a\nb', Buffer.from('hi')],
    problem: undefined,
  });
  assert.equal(read('{"id":4,"key":5}', [], 'id').keys, [4]);
});

test('a line without a key is quoted, with the cause', () => {
  assert.match(read('1\n{"no":4}').problem, /"{\\"no\\":4}".*no field "key"/);
  assert.match(read('{"key":1{"key":2}').problem, 'not valid JSON');
  assert.match(read('{"key":1.5}').problem, 'A key is a string');
  assert.match(read('[1,2]').problem, 'not an array');
  assert.match(read('[\n{"key":1}\n]').problem, 'not an array');
  assert.match(read('x'.repeat(9000)).problem, '8 KiB');
});

test('lines do not depend on where the text was cut', () => {
  const piece = fc.string({ unit: fc.constantFrom('a', '1', ' ', '"', '\r', '\n') });
  const linesOf = (pieces) => {
    const cutter = new RowCutter((row) => row.includes('a'));
    return [...pieces.flatMap((text) => cutter.add(text)), ...cutter.end()];
  };
  const property = fc.property(fc.array(piece), (pieces) => {
    assert.equal(linesOf(pieces), linesOf([pieces.join('')]));
  });
  fc.assert(property, { seed: 1 });
});

test.run();
