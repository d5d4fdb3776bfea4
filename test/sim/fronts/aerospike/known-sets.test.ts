import assert from 'node:assert/strict';
import { MemoryStore } from '../../../../nodes/storage/memory-store.js';
import { scanPrefix } from '../../../../proto/encoding/keys.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { packRow } from '../../../../proto/encoding/rows.js';
import { DamagedCopy } from '../../../../proto/host/store.js';
import { KnownSets } from '../../../../sim/fronts/aerospike/server/known-sets.js';
import { tests } from '../../../harness/suite.js';

const test = tests();

test('a node that has opened with a damaged copy lists the sets of its sound ones', () => {
  const store = new MemoryStore();
  for (const [partition, set] of ['pets', 'users'].entries()) {
    const rows = new Packer();
    packRow(rows, Buffer.concat([scanPrefix('test', set), Buffer.alloc(20)]), Buffer.of(1));
    store.apply(partition, { rows: rows.view(), state: { complete: true } });
  }
  const read = store.read.bind(store);
  store.read = (partition, ...range) => {
    if (partition === 0) throw new DamagedCopy(partition);
    read(partition, ...range);
  };
  const sets = new KnownSets();
  sets.noteStored(store, 'test');
  assert.deepEqual([...sets.in('test')], ['users']);
});

test.run();
