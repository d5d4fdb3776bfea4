import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ProgramTap } from '../../../../sim/systems/valkey/proxy/program-tap.js';
import { runs, tests } from '../../../harness/suite.js';

const test = tests();
const array = (...words) =>
  `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`;
const page = (...keys) => `*2\r\n$1\r\n7\r\n${array(...keys)}`;

/** Passes the commands and then the replies through a tap, in pieces of these sizes in turn. */
function tapped(commands, replies, { limit = Infinity, sizes = [Infinity] } = {}) {
  const seen = { commands: '', replies: '', served: [] };
  const tap = new ProgramTap({
    toServer: (bytes) => {
      seen.commands += bytes.toString('latin1');
    },
    toClient: (bytes) => {
      seen.replies += bytes.toString('latin1');
    },
    pageLimit: () => limit,
    served: (records, writes) => seen.served.push(writes ? `${records} written` : records),
    writes: (command) => ({ get: false, del: true })[command],
  });
  for (const [text, way] of [
    [commands, 'fromClient'],
    [replies, 'fromServer'],
  ]) {
    for (let at = 0, turn = 0; at < text.length; at += sizes[turn++ % sizes.length])
      tap[way](Buffer.from(text.slice(at, at + sizes[turn % sizes.length]), 'latin1'));
  }
  return seen;
}

test('it counts what is served, and changes no byte, however they are cut up', () => {
  const talk = [
    [array('HELLO', '3'), '%1\r\n+proto\r\n:3\r\n'],
    [array('SCAN', '0'), page('a', 'b\r\n$1', '')],
    [array('scan', '0', 'MATCH', 'x*', 'COUNT', '50'), page()],
    ['get a\r\n', '>2\r\n+invalidate\r\n_\r\n|1\r\n+ttl\r\n:1\r\n$-1\r\n'],
    [array('DEL', 'a'), '-MOVED 1 127.0.0.1:1\r\n'],
    [array('MULTI') + array('DEL', 'a') + array('EXEC'), '+OK\r\n+QUEUED\r\n*1\r\n:1\r\n'],
    [array('KEYS', '*'), array('a', 'b')],
  ];
  const [commands, replies] = [0, 1].map((side) => talk.map((each) => each[side]).join(''));
  const served = [3, 50, 1, '1 written', 2];
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }), (sizes) => {
      assert.deepEqual(tapped(commands, replies, { sizes }), { commands, replies, served });
    }),
    runs(100),
  );
});

test('under a limit a scan asks for less, or gets an empty page with its own cursor', () => {
  const sent = (limit, ...words) => tapped(array(...words), '', { limit }).commands;
  assert.equal(
    sent(5, 'SCAN', '9', 'COUNT', '99'),
    array('SCAN', '9', 'COUNT', '99', 'COUNT', '5'),
  );
  assert.equal(sent(50, 'SCAN', '9'), array('SCAN', '9'));
  assert.equal(sent(0, 'SCAN', '0'), array('SCAN', '0', 'COUNT', '1'));
  assert.equal(sent(0, 'SCAN', '9'), array('EVAL_RO', 'return {ARGV[1], {}}', '0', '9'));
});

test('what is no RESP passes as it is', () => {
  const commands = `${array('GET', 'a')}*x\r\nand more`;
  assert.equal(tapped(commands, '', { sizes: [3] }).commands, commands);
  const snapshot = '+FULLRESYNC\r\n$5\r\nREDIS';
  assert.equal(tapped(array('PSYNC', '?', '-1'), snapshot).replies, snapshot);
});

test.run();
