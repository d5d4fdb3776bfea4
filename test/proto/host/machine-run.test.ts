import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createActor, SimulatedClock } from 'xstate';
import { runOf } from '../../../proto/host/machine-run.js';
import { streamMachine } from '../../../sim/client/scan/scan-machine.js';
import { tests } from '../../harness/suite.js';

const test = tests();

/** Plays events and waits on what `open` makes, and gives the effects and states that followed. */
function played(script, open) {
  const clock = new SimulatedClock();
  const seen = [];
  let backOffMs = 1;
  const effects = {
    get backOffMs() {
      return backOffMs;
    },
    close: () => seen.push('closed'),
  };
  const context = { effects, due: [] };
  const { run, state } = open(context, clock);
  run.start();
  for (const step of script) {
    if (step === 'stop') run.stop();
    else if (typeof step === 'string') run.send({ type: step });
    else clock.increment(step);
    backOffMs = 1 + (seen.length % 7);
    seen.push(`${state()} ${context.due.length}`);
  }
  return seen;
}

function shared(context, clock) {
  let state: unknown;
  const host = {
    after(delayMs, run) {
      const id = clock.setTimeout(run, delayMs);
      return { cancel: () => clock.clearTimeout(id) };
    },
    crash: assert.ifError,
  };
  const run = runOf(streamMachine, context, host, ({ value }) => (state = value));
  return { run, state: () => state };
}

function actor(input, clock) {
  const own = createActor(streamMachine, { input, clock });
  const run = {
    start: () => own.start(),
    stop: () => own.stop(),
    send: (event) => own.getSnapshot().status === 'active' && own.send(event),
  };
  return { run, state: () => own.getSnapshot().value };
}

test('a run that shares its steps acts and waits as an XState actor does', () => {
  const step = fc.oneof(
    { weight: 20, arbitrary: fc.constantFrom('ask', 'break', 'end', 'remap') },
    { weight: 10, arbitrary: fc.integer({ min: 1, max: 5 }) },
    { weight: 1, arbitrary: fc.constant('stop') },
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), (script) =>
      assert.deepEqual(played(script, shared), played(script, actor)),
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.run();
