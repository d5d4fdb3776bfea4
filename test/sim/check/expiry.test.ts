import * as assert from 'uvu/assert';
import { checkHistory } from '../../../sim/check/check.js';
import { Recorder } from '../../../sim/check/history/recorder.js';
import { tests } from '../../harness/suite.js';
import { IN_DOUBT, ok, SET } from './histories.js';

const test = tests();

/** A history of the record "k", in a namespace with a default TTL of 5 s. Times are seconds. */
function timed(quota?, maxClockSkewMs?) {
  let nowMs = 0;
  const recorder = new Recorder(
    { partitions: 8, replicas: 2, minCopies: 1, maxClockSkewMs },
    () => nowMs,
    quota,
  );
  const at = (seconds) => {
    nowMs = seconds * 1000;
    return recorder;
  };
  const steps = {
    at,
    put(seconds, v, given, outcome = ok(1)) {
      const request = { type: 'put', bins: { v }, ttl: { given, byDefault: 5 } };
      at(seconds).invoke('app', SET, 'k', request)(outcome);
      return steps;
    },
    get(seconds, v?, generation = v ? 1 : 0) {
      at(seconds).invoke('app', SET, 'k', { type: 'get' })(ok(generation, v && { v }));
      return steps;
    },
    scan(from, to, v?, generation = 1) {
      const scan = at(from).scan('scan', SET);
      at(to);
      if (v) scan.delivered({ key: 'k', generation, bins: { v } });
      scan.finished();
      return steps;
    },
    skew(from, to, by, node = 'n1') {
      const skew = { offsetMs: by * 1000, fromMs: from * 1000 };
      const undo = at(from).fault('skew', 'skew', [node], skew);
      at(to);
      undo();
      return steps;
    },
    shows(...kinds) {
      const { counts, violations } = checkHistory(recorder.history);
      assert.equal(Object.keys(counts), kinds);
      return violations[0];
    },
  };
  return steps;
}

const twoSeconds = () => timed().put(0, 'a', 2);

test('a scan may deliver or miss a record that expires while it runs', () => {
  twoSeconds().scan(1, 3, 'a').shows();
  twoSeconds().scan(1, 3).shows();
});

test('a record that is found after it expired fails the run', () => {
  const { story } = twoSeconds().scan(2.1, 3, 'a').shows('expired-record');
  assert.match(story, /delivered record "k" of users at 3.000s.*expired by 2.020s/);
  assert.match(story, /with a TTL of 2s/);
  twoSeconds().get(2.1, 'a').shows('expired-record');
  twoSeconds().put(2.1, 'b', -1, ok(2)).shows('expired-record');
  timed().put(0, 'a', 0).get(4.9, 'a').get(5.1, 'a').shows('expired-record');
});

test('a record that is missing before it expires fails the run', () => {
  twoSeconds().scan(1, 1.9).get(3).shows('missing-record');
  twoSeconds().get(1.9).get(3).shows('stale-read');
  timed().put(0, 'a', -1).scan(100, 101).shows('missing-record');
});

test('a second put cuts, extends or keeps the expiry', () => {
  const then = (given) => twoSeconds().put(0.5, 'b', given, ok(2));
  then(1).get(1.6, 'b', 2).shows('expired-record');
  then(10).scan(9, 10).shows('missing-record');
  then(-2).get(1.9, 'b', 2).get(2.1).shows();
  then(-2).get(2.1, 'b', 2).shows('expired-record');
  twoSeconds().put(3, 'b', -2).get(7.9, 'b').get(8.1).shows();
  twoSeconds().put(3, 'b', -2).scan(7, 7.9).shows('missing-record');
});

test('a put in doubt excuses only what it could have done', () => {
  const cut = () => timed().put(0, 'a', 10).put(1, 'b', 2, IN_DOUBT);
  cut().get(9, 'a').get(50, 'b').shows();
  cut().scan(3.1, 4).shows();
  cut().scan(2, 2.9).shows('missing-record');
  cut().get(10.1, 'a').shows('expired-record');
});

test("a node's skew widens the bounds by no more than itself, and nothing may come back", () => {
  const fast = (node?) => timed().put(0, 'a', 10).skew(1, 2, 8.5, node);
  fast().scan(3, 4).shows();
  fast('client').scan(3, 4).shows('missing-record');
  timed().put(0, 'a', 10).skew(1, 2, 7).scan(3, 4).shows('missing-record');
  const { message } = fast().get(3).scan(4, 5, 'a').shows('stale-record');
  assert.match(message, /before it began a read of it at 3.000s found nothing/);
});

test('a truncation must take what came before it, and spare what comes after', () => {
  const truncated = (isAnswered = true) => {
    const steps = timed().put(0, 'a', -1);
    const complete = steps.at(1).truncation(SET);
    if (isAnswered) complete();
    return steps;
  };
  truncated().scan(2, 3).shows();
  assert.match(truncated().scan(2, 3, 'a').shows('stale-record').message, /was truncated/);
  truncated().put(2, 'b', -1).scan(3, 4).shows('missing-record');
  truncated(false).scan(2, 3, 'a').scan(4, 5).shows();
});

test('a truncation that failed deletes nothing, and one in doubt spares later writes', () => {
  const truncated = (status) => {
    const steps = timed().put(0, 'a', -1);
    steps.at(1).truncation(SET)(status);
    return steps;
  };
  truncated('failed').scan(2, 3).shows('missing-record');
  truncated('in-doubt').scan(2, 3, 'a').scan(4, 5).shows();
  truncated('in-doubt').put(2, 'b', -1).scan(3, 4, 'b').shows();
  truncated('in-doubt').put(2, 'b', -1, ok(2)).scan(3, 4, 'b', 2).shows();
  truncated('in-doubt').put(2, 'b', -1, ok(2)).scan(3, 4).shows('missing-record');
});

test('one wrong clock excuses no more than max-clock-skew', () => {
  const fast = (limitMs) => timed(undefined, limitMs).put(0, 'a', 10).skew(1, 2, 20);
  fast(500).scan(3, 4).shows('missing-record');
  fast(9000).scan(3, 4).shows();
  fast(500).skew(1, 2, 20, 'n2').scan(3, 4).shows();
});

test('a scan that gets ahead of its rate fails the run, unless an operator raised it', () => {
  const deliver = (perSecond, before = (_) => {}) => {
    const steps = timed();
    const scan = steps.at(0).scan('scan', SET);
    scan.throttled('id', 100);
    before(steps.at(0));
    for (let key = 0; key < 200; key++) {
      steps.at(key / perSecond).loaded(SET, key, { key });
      scan.delivered({ key, generation: 1, bins: { key } });
    }
    scan.finished();
    return steps;
  };
  deliver(100).shows();
  deliver(105).shows('rate-exceeded');
  deliver(105, (recorder) => recorder.rateChange('id', 200)).shows();
  deliver(105, (recorder) => recorder.rateChange('other', 200)).shows('rate-exceeded');
});

test('workloads that get more than their quota fail the run, unless a fault accounts for it', () => {
  const read = (quota, perSecond, faultSeconds = 0, kind = 'pause') => {
    const steps = timed(quota);
    if (faultSeconds) {
      const undo = steps.at(0).fault(kind, kind);
      steps.at(faultSeconds);
      if (kind !== 'add-node') undo();
    }
    for (let sent = 0; sent < perSecond * 10; sent++) steps.get(sent / perSecond);
    return steps;
  };
  read({ read: 10 }, 12).shows();
  read({ read: 10 }, 13).shows('over-quota');
  read({ write: 10 }, 13).shows();
  read({ read: 10 }, 17, 3).shows();
  read({ read: 10 }, 18, 3).shows('over-quota');
  read({ read: 10 }, 13, 3, 'slow-consumer').shows('over-quota');
  read({ read: 10 }, 20, 3, 'add-node').shows('over-quota');
});

test.run();
