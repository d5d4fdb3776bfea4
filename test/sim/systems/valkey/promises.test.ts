import assert from 'node:assert/strict';
import { checkHistory } from '../../../../sim/check/check.js';
import { Recorder } from '../../../../sim/check/history/recorder.js';
import { EACH_PRIMARY, KNOWN, traitsOf } from '../../../../sim/systems/valkey/promises.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const SET = 'redis.keys';
/** The cluster specification gives this key's CRC16 as 0x31C3. */
const [KEY, SLOT] = ['123456789', 0x31c3];
const NODES = ['n1', 'n1b', 'n2'];

/** A history of one loaded key, whose slot is on n1. */
function history({ isAtomic = true } = {}) {
  let nowMs = 0;
  let epoch = 0;
  const recorder = new Recorder({ partitions: 16_384, replicas: 2 }, () => ++nowMs);
  recorder.history.peer = traitsOf('Valkey 9.1.0', isAtomic);
  recorder.loaded(SET, KEY, { value: 'old' });
  const idOf = (node) => NODES.indexOf(node) + 1;
  const h = {
    recorder,
    wait: () => {
      nowMs += 10_000;
    },
    assign(node, learners = []) {
      const [primary, nodes] = [idOf(node), NODES.map((id) => ({ id, storageId: idOf(id) }))];
      const copies = { primary, inSync: [primary], learners: learners.map(idOf) };
      recorder.map({
        nodes,
        assignments: [{ partition: SLOT, epoch: ++epoch, origin: 1, ...copies }],
      });
    },
    put: (value) =>
      recorder.invoke('app', SET, KEY, { type: 'put', bins: { value } })({ status: 'ok' }),
    get: (value) =>
      recorder.invoke('app', SET, KEY, { type: 'get' })({ status: 'ok', bins: { value } }),
    scan(name, values, meanwhile = () => {}) {
      const scan = recorder.scan(name, SET, { final: name === 'final' });
      meanwhile();
      for (const value of values) scan.delivered({ key: KEY, bins: { value } });
      scan.finished();
    },
    expect(counts, reasons) {
      const result = checkHistory(recorder.history);
      assert.deepEqual(
        [result.counts, result.known.map(({ reason }) => reason)],
        [counts, reasons],
      );
      assert.equal(result.verdict, Object.keys(counts).length > 0 ? 'fail' : 'pass');
      return result;
    },
  };
  h.assign('n1');
  return h;
}

function lostWrite(between, options?) {
  const h = history(options);
  h.put('new');
  between(h);
  h.scan('final', ['old']);
  return h;
}

test('a write that a failover loses is known behaviour, with its story', () => {
  const { known, checks } = lostWrite((h) => h.assign('n1b')).expect({}, [KNOWN.failover]);
  assert.match(
    known[0].story,
    /put \{ value: 'new' \} → acknowledged.*slot 12739 fails over from n1 to n1b/s,
  );
  assert.doesNotMatch(known[0].story, /generation|partition/);
  const statusOf = (name) => checks.find((check) => check.name === name).status;
  assert.deepEqual(['durable', 'generations'].map(statusOf), ['not promised', 'not checked']);
});

test('any other lost write is a violation', () => {
  const orderly = (h) => {
    h.assign('n1b');
    h.recorder.fault('failover', 'fail over from n1 to n1b', ['n1', 'n1b']);
  };
  const restarted = (h) => h.recorder.fault('restart', 'restart n1 with its data', ['n1']);
  const replicaWiped = (h) => h.recorder.storageLost('n1b', 2);
  for (const between of [() => {}, (h) => h.assign('n2'), orderly, restarted, replicaWiped])
    lostWrite(between).expect({ 'lost-write': 1 }, []);
});

test('a failover excuses nothing that came before it, nor the loss of a loaded key', () => {
  const early = history();
  early.put('new');
  early.get('old');
  early.wait();
  early.assign('n1b');
  early.expect({ 'stale-read': 1 }, []);
  const loaded = history();
  loaded.assign('n1b');
  loaded.scan('final', []);
  loaded.expect({ 'lost-write': 1 }, []);
});

test('a failover excuses a later write only until the old primary can have heard of it', () => {
  for (const isHealed of [true, false]) {
    const h = history();
    const heal = h.recorder.fault('isolate', 'isolate n1', ['n1']);
    h.assign('n1b');
    if (isHealed) heal();
    h.wait();
    h.put('new');
    h.scan('final', ['old']);
    if (isHealed) h.expect({ 'lost-write': 1 }, []);
    else h.expect({}, [KNOWN.failover]);
  }
});

test('a primary that is wiped, and a MIGRATE that a fault breaks off, are known', () => {
  lostWrite((h) => h.recorder.storageLost('n1', 1)).expect({}, [KNOWN.wipe]);
  const broken = (h) => {
    h.assign('n1', ['n2']);
    h.recorder.fault('cut', 'cut n1 from n2', ['n1', 'n2'])();
    h.assign('n2');
  };
  lostWrite(broken, { isAtomic: false }).expect({}, [KNOWN.migrate]);
  lostWrite(broken).expect({ 'lost-write': 1 }, []);
});

test('a SCAN may miss only a key whose slot moved meanwhile, and CLUSTERSCAN none', () => {
  const moving = history();
  moving.scan(EACH_PRIMARY, [], () => moving.assign('n2'));
  assert.match(moving.expect({}, [KNOWN.moves]).known[0].story, /slot 12739 moves from n1 to n2/);
  const moved = history();
  moved.assign('n2');
  moved.wait();
  moved.scan(EACH_PRIMARY, []);
  moved.expect({ 'missing-record': 1 }, []);
  const promised = history();
  promised.scan('CLUSTERSCAN', ['old', 'old']);
  promised.scan('CLUSTERSCAN', [], () => promised.assign('n2'));
  promised.expect({ 'missing-record': 1 }, [KNOWN.repeats]);
});

test("a user's program has no such excuse", () => {
  const h = history();
  const output = h.recorder.output(EACH_PRIMARY, SET);
  h.assign('n2');
  output.ended();
  h.expect({ 'missing-record': 1 }, []);
});

test.run();
