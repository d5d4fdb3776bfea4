import assert from 'node:assert/strict';
import { Activity } from '../../../nodes/scans/activity.js';
import { ScanScheduler } from '../../../nodes/scans/scheduler.js';
import { DEFAULT_SETTINGS } from '../../../proto/model/settings.js';
import { tests } from '../../harness/suite.js';

const test = tests();

/** A node on which every step takes 1 ms and does 100 records. */
function node(settings = {}) {
  let now = 0;
  let timers = [];
  const after = (delayMs, run) => {
    const timer = { at: now + delayMs, run, cancel: () => timers.splice(timers.indexOf(timer), 1) };
    timers.push(timer);
    return timer;
  };
  const users = { named: (name) => ({ name, role: name === 'ops' ? 'admin' : 'read' }) };
  const host = { name: 'n1', users, elapsed: () => now, after, soon: (run) => after(0, run) };
  const map = { settings: { ...DEFAULT_SETTINGS, ...settings }, nodes: [] };
  const scheduler = new ScanScheduler(host, map);
  const start = (rps = Infinity, priority = 0, activity = new Activity()) => {
    const task = {
      activity,
      isReady: true,
      records: 0,
      notices: 0,
      step: (allowed) => {
        now++;
        task.records += Math.min(allowed, 100);
        return Math.min(allowed, 100);
      },
      held: () => task.notices++,
    };
    scheduler.steer(task.activity, rps, priority);
    scheduler.admit(task.activity);
    scheduler.wake(task);
    return task;
  };
  const run = (ms) => {
    for (const end = now + ms; now < end; ) {
      timers = timers.sort((one, other) => one.at - other.at);
      const [timer] = timers;
      now = Math.max(now, timer.at);
      timer.run();
      if (timers[0] === timer) timers.shift();
    }
  };
  const end = (task) => {
    task.isReady = false;
    scheduler.release(task.activity);
  };
  const startAs = (user, priority = 0) =>
    start(Infinity, priority, Object.assign(new Activity(), { allowance: { user, read: {} } }));
  return { map, start, startAs, run, end };
}

test('activities without a rate take all the workers that they may, and share the node evenly', () => {
  const { start, run } = node();
  const tasks = [start(), start(), start()];
  run(1200);
  for (const { activity, records } of tasks) {
    assert.equal(activity.workers, 4);
    assert.ok(Math.abs(records - 40_000) <= 400, `${records}`);
  }
});

test("an activity's tasks share its workers", () => {
  const { start, run } = node();
  const [single, first] = [start(), start()];
  const second = start(Infinity, 0, first.activity);
  run(802);
  assert.equal(single.records, 40_100);
  assert.deepEqual([first.records, second.records], [20_100, 20_000]);
});

test('a throttled activity starts with one worker, adds more while it lags, and keeps them', () => {
  const { start, run, end } = node({ singleQueryThreads: 8 });
  const throttled = start(30_000);
  run(1000);
  assert.equal(throttled.activity.workers, 1);

  const rival = start();
  run(3000);
  // Beside the rival's 8, 4 workers have a third of the node's 100,000 records a second.
  assert.equal(throttled.activity.workers, 4);
  assert.ok(Math.abs(throttled.records / 120_000 - 1) < 0.02, `${throttled.records}`);

  end(rival);
  run(1000);
  assert.equal(throttled.activity.workers, 4);
});

test('workers stay within the limits, also when those are lowered', () => {
  const { map, start, run, end } = node({ queryThreadsLimit: 6 });
  const [first, second] = [start(), start()];
  run(20);
  assert.deepEqual([first.activity.workers, second.activity.workers], [4, 2]);
  assert.throws(start, { code: 'FORBIDDEN', message: /query-threads-limit/ });

  end(first);
  run(20);
  assert.equal(second.activity.workers, 4);
  map.settings.singleQueryThreads = 2;
  run(20);
  assert.equal(second.activity.workers, 2);
});

test('a higher priority suspends lower ones while it has work to do', () => {
  const { start, run, end } = node();
  const [low, medium, high] = [start(Infinity, -1), start(), start(Infinity, 1)];
  run(2000);
  assert.deepEqual([low.records, medium.records], [0, 0]);
  assert.ok(low.notices >= 4);

  end(high);
  run(10);
  assert.deepEqual([low.records, medium.records], [0, 1000]);
});

test('a higher priority keeps its rate, and leaves the rest of the node to lower ones', () => {
  const { start, run } = node();
  const [medium, high] = [start(), start(10_000, 1)];
  run(2000);
  assert.ok(Math.abs(high.records - 20_000) <= 200, `${high.records}`);
  assert.equal(medium.records + high.records, 200_000);
});

test("users share a node evenly, and only an admin's priority reaches other users", () => {
  const { startAs, run } = node();
  const greedy = Array.from({ length: 20 }, () => startAs('ada', 1));
  const modest = startAs('bo', -1);
  run(1000);
  assert.equal(modest.records, 50_000);
  const before = greedy[0].records;
  startAs('ops');
  run(1000);
  assert.equal(modest.records, 50_000);
  assert.ok(greedy[0].records > before);
});

for (const setting of ['scanMaxActive', 'queryThreadsLimit']) {
  test(`at ${setting} a user gets a share from an equal or a weaker one, not a stronger`, () => {
    const fill = ({ startAs, run }, user) => {
      const tasks = [];
      assert.throws(
        () => {
          for (;;) tasks.push(startAs(user));
        },
        { code: 'FORBIDDEN' },
      );
      run(50);
      return tasks;
    };
    const placed = (tasks) => tasks.filter(({ activity }) => activity.workers > 0).length;
    for (const [users, shares] of [
      [
        ['ada', 'bo'],
        [5, 4],
      ],
      [
        ['ada', 'ops'],
        [4, 5],
      ],
      [
        ['ops', 'ada'],
        [9, 0],
      ],
    ]) {
      const one = node({ [setting]: 9 });
      assert.deepEqual(users.map((user) => fill(one, user)).map(placed), shares);
    }
  });
}

test.run();
