import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { WriteBatch } from '../../../nodes/replication/write-batch.js';
import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import { tests } from '../../harness/suite.js';

const test = tests('batch');

// The first three have one hash.
const KEYS = [[0, 0, 2], [0, 2], [2], [2, 1], [3]].map((bytes) => Buffer.from(bytes));
const key = fc.constantFrom(...KEYS);
const step = fc.tuple(fc.constantFrom('put', 'delete', 'deleteRange'), key, key);

test('a read sees what the store would hold after the mutations so far', () => {
  fc.assert(
    fc.property(fc.array(step), fc.array(step), (earlier, steps) => {
      const storeAfter = (...drafts) => {
        const store = new MemoryStore();
        for (const { mutations } of drafts) store.apply(0, { mutations, state: {} });
        return store;
      };
      const first = new WriteBatch(storeAfter(), 0, 0);
      for (const [method, one, other] of earlier) first[method](one, other);
      const batch = new WriteBatch(storeAfter(first), 0, 0);
      for (const [method, one, other] of steps) {
        batch[method](one, other);
        const store = storeAfter(first, batch);
        for (const each of KEYS) assert.equal(batch.get(each), store.get(0, each));
        for (const backward of [false, true]) {
          const rows = [];
          batch.read(one, other, backward, (value, each) => rows.push([each, value]) > 0);
          const within = KEYS.filter((each) => each.compare(one) >= 0 && each.compare(other) < 0);
          const held = within
            .map((each) => [each, store.get(0, each)])
            .filter(([, value]) => value);
          assert.equal(rows, backward ? held.reverse() : held);
        }
      }
    }),
    { seed: 1 },
  );
});

test.run();
