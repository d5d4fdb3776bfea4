import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { Draft } from '../../../nodes/replication/draft.js';
import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import { tests } from '../../harness/suite.js';

const test = tests('draft');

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
      const first = new Draft(storeAfter(), 0, 0);
      for (const [method, one, other] of earlier) first[method](one, other);
      const draft = new Draft(storeAfter(first), 0, 0);
      for (const [method, one, other] of steps) {
        draft[method](one, other);
        const store = storeAfter(first, draft);
        for (const each of KEYS) assert.equal(draft.get(each), store.get(0, each));
        for (const backward of [false, true]) {
          const rows = [];
          draft.read(one, other, backward, (value, each) => rows.push([each, value]) > 0);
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
