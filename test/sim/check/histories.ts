import * as assert from 'uvu/assert';
import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import { checkHistory } from '../../../sim/check/check.js';
import { Recorder } from '../../../sim/check/history/recorder.js';

export const SET = 'users';

export const partitionOfKey = (key) => partitionOf(SetName.parse(SET).digest(key), 8);

/** A history under construction, with records 1 to 3 loaded. Each event takes a millisecond. */
export function history(shape = {}) {
  let nowMs = 0;
  const recorder = new Recorder(
    { partitions: 8, replicas: 2, minCopies: 1, ...shape },
    () => ++nowMs,
  );
  for (const key of [1, 2, 3]) recorder.loaded(SET, key, { v: 0 });
  const send = (key, request) => recorder.invoke('app', SET, key, request);
  const epochs = new Map();
  const storageId = (node) => Number(node.slice(1));
  return {
    recorder,
    send,
    put: (key, v, generation) => send(key, put(v))(ok(generation)),
    get: (key, v, generation) =>
      send(key, { type: 'get' })(ok(generation, generation ? { v } : undefined)),
    add: (key, v, generation) => send(key, ADD)(ok(generation, { v })),
    remove: (key) => send(key, { type: 'delete' })({ ...ok(0), existed: true }),
    /** Starts a scan. Its `give` delivers keys as loaded, and `[key, v, generation]` otherwise. */
    scan(options = {}) {
      const scan = recorder.scan('backup', SET, options);
      const give = (...records) => {
        for (const record of records) {
          const [key, v, generation] = Array.isArray(record) ? record : [record, 0, 1];
          scan.delivered({ key, generation, bins: { v } });
        }
        return scan;
      };
      return Object.assign(scan, { give });
    },
    /** Gives a partition its next assignment. The first node is the primary. */
    assign(partition, nodes, origin = 1) {
      const epoch = (epochs.get(partition) ?? 0) + 1;
      epochs.set(partition, epoch);
      const inSync = nodes.map(storageId);
      recorder.map({
        nodes: nodes.map((id) => ({ id, storageId: storageId(id) })),
        assignments: [{ partition, epoch, origin, primary: inSync[0], inSync, learners: [] }],
      });
    },
    kill(node) {
      recorder.fault('kill', `kill ${node}`, [node]);
      recorder.storageLost(node, storageId(node));
    },
    check: (finalState?) => checkHistory(recorder.history, finalState),
    /** Asserts that the violations are exactly these, by kind, and returns the result. */
    expect(counts, finalState?) {
      const result = checkHistory(recorder.history, finalState);
      assert.equal(result.counts, counts);
      assert.is(result.verdict, Object.keys(counts).length > 0 ? 'fail' : 'pass');
      return result;
    },
  };
}

export const ADD = { type: 'operate', changes: [{ op: 'add', bin: 'v', value: 1 }] };
export const IN_DOUBT = { status: 'in-doubt', code: 'IN_DOUBT' };
export const put = (v, generation?) => ({ type: 'put', bins: { v }, generation });
export const ok = (generation, bins?) => ({ status: 'ok', generation, bins });
export const failed = (code) => ({ status: 'failed', code });
