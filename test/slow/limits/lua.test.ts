import assert from 'node:assert/strict';
import { Engine } from '../../../nodes/udf/engine.js';
import { Packer } from '../../../proto/encoding/packer.js';
import { luaBinary } from '../../../sim/runtime/lua-binary.io.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const engine = new Engine(luaBinary());
const program = engine.load('m', Buffer.from('function f(rec, n) for i = 1, n do end end'), {
  elapsed: () => 0,
});

/** Runs a loop of so many turns, by a clock that moves `stepMs` with each step. Gives its steps. */
function loop(turns, stepMs = 0) {
  const args = new Packer();
  args.value([turns]);
  const elapsed = () => engine.steps * stepMs;
  engine.call(program, Buffer.from('f'), args.view(), { elapsed }, false);
  return engine.steps;
}

const STEPS_A_TURN = (loop(200_000) - loop(100_000)) / 100_000;

test('the steps of a call', () => {
  assert.ok(loop(Math.floor(9_990_000 / STEPS_A_TURN)) > 9_990_000);
  assert.throws(() => loop(Math.ceil(10_010_000 / STEPS_A_TURN)), /limit of 10 million steps/);
});

test('the time of a call', () => {
  const stepMs = 1 / 20_000;
  const lasting = (ms) => loop(Math.round(ms / stepMs / STEPS_A_TURN), stepMs);
  assert.ok(lasting(399) * stepMs >= 399);
  // The clock is first read after a slice of steps, and then once a slice.
  assert.throws(() => lasting(430), /limit of 400 ms/);
});

test.run();
