import assert from 'node:assert/strict';
import { StatusWatchers } from '../../../coordinator/api/status-watchers.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test('during a move a watcher gets landmarks at once, and other versions after a pause', () => {
  const timers = [];
  const turns = [];
  const host = { soon: (run) => turns.push(run), after: (_, run) => timers.push(run) };
  const run = (queue) => {
    for (const next of queue.splice(0)) next();
  };
  const now = { version: 1, landmarks: 'a', isMoving: true };
  const watchers = new StatusWatchers(
    host,
    () => now.version,
    () => ({ ...now }),
  );
  const sent = [];
  const change = (changes) => {
    Object.assign(now, changes);
    watchers.update();
    run(turns);
  };
  watchers.route().handle({ writable: true, listen() {}, send: (status) => sent.push(status) });
  run(turns);
  change({ version: 2 });
  change({ version: 3 });
  assert.deepEqual(sent, [1]);
  run(timers);
  run(turns);
  assert.deepEqual(sent, [1, 3]);
  change({ version: 4, landmarks: 'b' });
  change({ version: 5, isMoving: false });
  assert.deepEqual(sent, [1, 3, 4, 5]);
});

test.run();
