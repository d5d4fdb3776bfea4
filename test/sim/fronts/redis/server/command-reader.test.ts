import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  CommandReader,
  ProtocolError,
} from '../../../../../sim/fronts/redis/server/command-reader.js';
import { Reply } from '../../../../../sim/fronts/redis/wire/reply.js';
import { runs, tests } from '../../../../harness/suite.js';

const test = tests();

/** The commands in `bytes`, and the error that ends them, if they arrive in pieces of these sizes. */
function read(bytes, sizes = [Infinity], isKnown = true) {
  const reader = new CommandReader();
  const commands = [];
  try {
    for (let at = 0, i = 0; at < bytes.length; at += sizes[i++ % sizes.length]) {
      reader.add(bytes.subarray(at, at + sizes[i % sizes.length]));
      for (let words = reader.next(isKnown); words; words = reader.next(isKnown))
        commands.push(words.map((word) => word.toString('latin1')));
    }
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error;
    return { commands, error: error.message };
  }
  return { commands };
}

const bytesOf = (text) => Buffer.from(text, 'latin1');
const word = fc.uint8Array({ maxLength: 120, size: 'max' }).map((bytes) => Buffer.from(bytes));
const commands = fc.array(fc.array(word, { minLength: 1, maxLength: 4 }), { maxLength: 4 });
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

function framed(all) {
  const frames = new Reply();
  for (const words of all)
    words.reduce((reply, each) => reply.bulk(each), frames.array(words.length));
  return Buffer.from(frames.bytes);
}

test('commands come out as they went in, wherever the bytes are cut', () => {
  const property = fc.property(commands, sizes, (all, cuts) => {
    const expected = all.map((words) => words.map((each) => each.toString('latin1')));
    assert.deepEqual(read(framed(all), cuts), { commands: expected });
  });
  fc.assert(property, runs(300));
});

test('damaged frames give commands or a protocol error, and the same wherever they are cut', () => {
  const junk = fc.constantFrom(
    ...'*$-\r\n019 "\'\\x\0\xff',
    '\r\n',
    '*2\r\n',
    '$3\r\n',
    '99999999999',
  );
  const short = fc.array(fc.array(junk.map(bytesOf), { minLength: 1 }), { maxLength: 3 });
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(2), junk), { minLength: 1, maxLength: 5 });
  const outcomes = new Set();
  const property = fc.property(short, damage, sizes, (all, edits, cuts) => {
    let text = framed(all).toString('latin1');
    for (const [place, removed, added] of edits) {
      const at = place % (text.length + 1);
      text = text.slice(0, at) + added + text.slice(at + removed);
    }
    const whole = read(bytesOf(text));
    assert.deepEqual(read(bytesOf(text), cuts), whole);
    assert.ok(whole.commands.every((words) => words.length > 0));
    outcomes.add(whole.error?.slice(0, 10));
  });
  fc.assert(property, runs(1000));
  assert.ok(outcomes.size >= 5, [...outcomes].join());
});

test('inline commands are split and quoted as Redis does it', () => {
  assert.deepEqual(read(bytesOf(`\r\n set "a b\\x00\\n\\"" 'it\\'s\\n' k"" ""\r\nPING\n`)), {
    commands: [['set', 'a b\0\n"', "it's\\n", 'k', ''], ['PING']],
  });
});

test('what is too large or is not RESP is refused before it has all come', () => {
  for (const [text, error, isKnown] of [
    ['*250001\r\n', /multibulk length/],
    ['*1\r\n$8000001\r\n', /bulk length/],
    ['*1\r\n$-1\r\n', /bulk length/],
    ['*1\r\n:1\r\n', /expected '\$', got ':'/],
    ['*1\r\n$1\r\nabc', /does not end/],
    [`*9\r\n${`$8000000\r\n${'v'.repeat(8e6)}\r\n`.repeat(4)}$1\r\n`, /too big request/],
    ['a'.repeat(65_536), /too big inline/],
    [`get "${'\\"'.repeat(30_000)}\n`, /unbalanced/],
    ['get "a"b\n', /unbalanced/],
    ['GET / HTTP/1.1\r\n', /not HTTP/],
    ['POST /x HTTP/1.1\r\nHost: a\r\n\r\nFLUSHALL\r\n', /not HTTP/],
    ['*11\r\n', /multibulk length/, false],
    ['*2\r\n$16385\r\n', /bulk length/, false],
  ]) {
    const outcome = read(bytesOf(text), [65_536], isKnown);
    assert.match(outcome.error, error);
    assert.deepEqual(outcome.commands, []);
  }
});

test.run();
