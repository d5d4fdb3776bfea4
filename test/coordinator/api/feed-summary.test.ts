import assert from 'node:assert/strict';
import { FeedSummary } from '../../../coordinator/api/feed-summary.js';
import { addCounts, countTransition } from '../../../proto/host/transition.js';
import { startCluster } from '../../../sim/index.js';
import { readFeed } from '../../../sim/launcher/reach/feed-reader.io.js';
import { tests } from '../../harness/suite.js';

const test = tests();

/** Reads a feed, and adds up its replicas' and migrations' transitions, however they come. */
function viewer(defer, url) {
  const events = readFeed(url, async () => false);
  defer(() => events.return());
  const seen = { replica: {}, migration: {}, whole: 0, activity: undefined };
  return async (holds) => {
    for (;;) {
      const { value: event } = await events.next();
      if (event.type === 'transition' && event.machine in seen) {
        countTransition(seen[event.machine], event);
        seen.whole++;
      } else if (event.type === 'activity') {
        addCounts(seen.replica, event.taken.replica);
        addCounts(seen.migration, event.taken.migration);
        seen.activity = event;
      } else if (event.type === 'status' && holds(seen, event)) return seen;
    }
  };
}

test('the summary counts every copy, alone or beside a viewer that gets each transition', async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 1, replicas: 1, partitions: 16 });
  defer(() => cluster.stop());
  const { feed } = await cluster.status();
  const hasMoved = (copies) => (seen, status) =>
    status.settled &&
    seen.replica['absent>learner'] >= copies &&
    seen.migration['cleanup>done'] >= copies;
  const summary = viewer(defer, `${feed}/summary`);
  await summary(() => true);
  assert.equal((await cluster.admin.map()).summarised, true);
  await cluster.addNode();
  const folded = await summary(hasMoved(8));
  assert.equal(folded.replica['absent>learner'], 8);

  const full = viewer(defer, feed);
  await full(() => true);
  await cluster.addNode();
  const whole = await full(hasMoved(5));
  await summary(hasMoved(13));
  assert.deepEqual([whole.replica['absent>learner'], folded.replica['absent>learner']], [5, 13]);
  assert.equal(folded.migration['cleanup>done'], 8 + whole.migration['cleanup>done']);
  assert.equal(folded.whole, 0);
  assert.deepEqual(folded.activity.oldest, []);
});

test('a summary joins maps without losing a step, and follows recoveries from their counts', () => {
  const events = [];
  const summary = new FeedSummary(new Map(), (event) => events.push(event));
  const recoveringAfter = (counts, settled = false) => {
    summary.takeReplicaCounts(counts);
    summary.take({ type: 'status', settled });
    return events.at(-2).recovering;
  };
  const steps = [2, 3].map((epoch) => ({ partition: 0, epoch }));
  const truncations = [{ id: 1, namespace: 'test', set: 'users' }];
  const catalog = { version: 1, applied: 0, truncations };
  summary.take({ type: 'map', baseVersion: 4, version: 5, assignments: [steps[0]], catalog });
  summary.take({
    type: 'map',
    baseVersion: 5,
    version: 6,
    assignments: [steps[1]],
    catalog: { version: 1, applied: 1, truncations: [] },
  });
  assert.equal(recoveringAfter({ 'backup>recovering': 5, 'recovering>primary': 2 }), 3);
  assert.deepEqual(events[0], {
    type: 'map',
    baseVersion: 4,
    version: 6,
    assignments: steps,
    catalog: { version: 1, applied: 1, truncations },
  });
  assert.equal(recoveringAfter({ 'recovering>primary': 1 }), 2);
  assert.equal(recoveringAfter({}, true), 0);
  assert.equal(recoveringAfter({ 'recovering>primary': 2 }), 0);
});

test.run();
