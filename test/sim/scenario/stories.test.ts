import * as assert from 'uvu/assert';
import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import { EntryRecorder } from '../../../sim/check/history/entry-recorder.js';
import { ScanRecorder } from '../../../sim/check/history/scan-recorder.js';
import { runScenario } from '../../../sim/index.js';
import { tests } from '../../harness/suite.js';
import { assertFails, breakMethod } from './broken.js';
import { small } from './small.js';

const test = tests();
const cluster = { nodes: 3, replicas: 2, partitions: 1 };
const data = [{ set: 'users', generate: 30 }];
const storyOf = (result, kind) => result.violations.find((each) => each.kind === kind).story;

test('a scan that misses a stored record is told with its retries and moves', async ({ defer }) => {
  breakMethod(
    defer,
    ScanRecorder,
    'delivered',
    (deliver, record) => record.key === 7 || deliver(record),
  );
  const workloads = [{ scan: { set: 'users', rps: 10 } }];
  const faults = [{ at: '500ms', do: 'kill', node: 'primary', partition: 0 }];
  const result = await runScenario(small({ cluster, data, workloads, faults }));
  assert.equal(result.counts, { 'missing-record': 2 });
  assert.match(
    storyOf(result, 'missing-record'),
    /loses its stream from n\d, and asks again[\s\S]*primary n\d → n\d/,
  );
  assertFails(result, 'missing-record', /final read .* still finds it/);
});

test('an index that skips an entry is told with the writes of that entry', async ({ defer }) => {
  breakMethod(defer, EntryRecorder, 'read', (begin, question) => ({
    ...begin(question),
    delivered() {},
  }));
  const workloads = [{ indexed: { records: 6, rate: 2, truncate: false } }];
  const result = await runScenario({ cluster, workloads, duration: '6s' });
  assert.match(
    storyOf(result, 'index-skips'),
    /write .* acknowledged[\s\S]*> .* the (query|scan) begins[\s\S]*> .* ends/,
  );
});

test('copies that differ at the end are told by their keys', async ({ defer }) => {
  let skips = 1;
  breakMethod(defer, MemoryStore, 'commit', (commit, partition, change) =>
    commit(partition, change.mutations && skips-- > 0 ? { state: change.state } : change),
  );
  const result = await runScenario(small({ cluster, data }));
  assertFails(
    result,
    'replicas-differ',
    /record \d+ of test.users \(generation 1 #\w+ on n\d, absent on n\d\)/,
  );
});

test.run();
