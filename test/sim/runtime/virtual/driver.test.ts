import { setTimeout as realDelay } from 'node:timers/promises';
import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { sleep } from '../../../../proto/host/time.js';
import { seededRandom } from '../../../../sim/runtime/virtual/seeded-random.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { bareWorld } from '../../cluster/rig.js';

const test = tests();

test('timers fire by time, then in the order of their making, unless cancelled', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.integer({ min: 1, max: 20 }), fc.boolean()), { size: 'medium' }),
      async (timers) => {
        const { host, pass } = bareWorld();
        const fired = [];
        for (const [index, [delayMs, cancelled]] of timers.entries()) {
          const timer = host.after(delayMs, () => fired.push([host.elapsed(), index]));
          if (cancelled) timer.cancel();
        }
        await pass(21);
        const due = timers.flatMap(([ms, cancelled], index) => (cancelled ? [] : [[ms, index]]));
        assert.equal(
          fired,
          due.sort((one, other) => one[0] - other[0]),
        );
      },
    ),
    { seed: 1, numRuns: 50 },
  ));

test("an event's microtasks all run before the next event", async () => {
  const { host, pass } = bareWorld();
  const order = [];
  host.after(1, async () => {
    for (let count = 0; count < 1000; count++) await undefined;
    order.push('first');
  });
  host.after(1, () => order.push('second'));
  await pass(2);
  assert.equal(order, ['first', 'second']);
});

test('time stops when the work ends, and does not pass between runs', async () => {
  const { host, pass } = bareWorld();
  let fired = false;
  host.after(11, () => {
    fired = true;
  });
  await pass(10);
  await realDelay(5);
  assert.equal([host.elapsed(), fired], [10, false]);
});

test('work that nothing can finish is a deadlock', async () => {
  const error = await failureOf(bareWorld().run(() => new Promise(() => {})));
  assert.match(error.message, 'Deadlock');
});

test('work past its limit fails, and the world can run on', async () => {
  const { host, run, pass } = bareWorld();
  const error = await failureOf(run(() => sleep(host, 5000), 2000));
  assert.match(error.message, 'within 2 simulated seconds');
  await pass(6000);
  assert.is(host.elapsed(), 6000);
});

test('a process that keeps time from passing is named', async () => {
  const { spawn, pass } = bareWorld();
  const { host } = spawn('n1');
  const spin = () => host.soon(spin);
  spin();
  assert.match((await failureOf(pass(1))).message, 'Livelock: n1');
});

test('time stands still while it is held', async () => {
  const { host, driver, run } = bareWorld();
  host.after(50, () => {});
  await run(async () => {
    await sleep(host, 10);
    const release = driver.hold();
    await realDelay(10);
    assert.is(host.elapsed(), 10);
    release();
    await sleep(host, 10);
  });
  assert.is(host.elapsed(), 20);
});

test('throws and rejections are blamed on their own process, with two worlds running', async () => {
  const worlds = [bareWorld(), bareWorld()];
  for (const [index, { spawn }] of worlds.entries()) {
    spawn('n1').host.after(1, async () => {
      await undefined;
      throw new Error(`rejected ${index}`);
    });
    spawn('n2').host.after(1, () => {});
    spawn('n3').host.after(1, () => {
      throw new Error(`thrown ${index}`);
    });
  }
  await Promise.all(worlds.map(({ pass }) => pass(2)));
  for (const [index, { crashes }] of worlds.entries()) {
    assert.equal(crashes, [
      ['n1', `rejected ${index}`],
      ['n3', `thrown ${index}`],
    ]);
  }
});

test("a paused process's timers fire late and in order, and a killed one's never", async () => {
  const { world, spawn, pass } = bareWorld();
  const [paused, killed] = [spawn('n1'), spawn('n2')];
  const fired = [];
  for (const delayMs of [20, 10]) {
    paused.host.after(delayMs, () => fired.push([delayMs, paused.host.elapsed()]));
    killed.host.after(delayMs, () => fired.push('killed'));
  }
  world.scheduler.pause(paused.actor);
  killed.kill();
  await pass(100);
  world.scheduler.resume(paused.actor);
  await pass(1);
  assert.equal(fired, [
    [10, 100],
    [20, 100],
  ]);
});

test('neighbouring seeds start far apart', () => {
  const tenths = Array.from({ length: 100 }, (_, seed) =>
    Math.floor(seededRandom(seed, '')() * 10),
  );
  assert.is(new Set(tenths).size, 10);
});

test.run();
