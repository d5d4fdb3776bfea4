import assert from 'node:assert/strict';
import { Buckets } from '../../../sim/transfer/buckets.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test("each id's lines come back together and in order, in groups within the budget", async () => {
  const [ids, budget] = [3000, 1000];
  const buckets = new Buckets(budget);
  for (const round of [0, 1, 2])
    await buckets.add(Array.from({ length: ids }, (_, id) => `é${id}\t${round}`));
  const found = new Set();
  for await (const group of buckets.groups()) {
    const rounds = new Map();
    for await (const lines of group)
      for (const [id, round] of lines.map((line) => line.split('\t')))
        rounds.set(id, (rounds.get(id) ?? '') + round);
    assert.ok(rounds.size <= 6, `${rounds.size} ids in one group`);
    assert.deepEqual([...new Set(rounds.values())], ['012']);
    for (const id of rounds.keys()) found.add(id);
  }
  await buckets.close();
  assert.equal(found.size, ids);
});

test.run();
