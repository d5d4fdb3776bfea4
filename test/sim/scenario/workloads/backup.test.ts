import * as assert from 'uvu/assert';
import { Client } from '../../../../sim/client/client.js';
import { Scan } from '../../../../sim/client/scan/scan.js';
import { explain, runScenario } from '../../../../sim/index.js';
import { SimulatedFolder } from '../../../../sim/scenario/workloads/backup/simulated-folder.js';
import { Checkpoints } from '../../../../sim/transfer/backup/checkpoints.js';
import { tests } from '../../../harness/suite.js';
import { assertFails, breakMethod } from '../broken.js';
import { small } from '../small.js';

const test = tests();

function run(options = {}, seed = 1) {
  const workloads = [{ backup: { set: 'users', rps: 100, ...options } }];
  const faults = [{ when: { scan: '40%' }, do: 'crash-consumer' }];
  return runScenario(small({ workloads, faults }), { seed });
}

test('a backup killed at 40% and resumed has each record once', async () => {
  const result = await run();
  assert.is(result.verdict, 'pass', explain(result));
  const [{ delivered, duplicates, missing, resumes }] = result.scans;
  assert.equal([delivered, duplicates, missing, resumes], [200, 0, 0, 1]);
});

test('a filtered backup is judged by its filter', async () => {
  const result = await run({ where: 'id < 120' });
  assert.is(result.verdict, 'pass', explain(result));
  assert.equal([result.scans[0].delivered, result.scans[0].resumes], [120, 1]);
});

test('a backup ends even if its machine crashes at every chance', async () => {
  const result = await run({ 'crash-chance': '100%' });
  assert.is(result.verdict, 'pass', explain(result));
  assert.is(result.scans[0].resumes, 11);
});

test('a disk that only claims to sync fails the run', async () => {
  assertFails(await run({ sync: false }), 'consumer-failed', /damaged|unfinished|no manifest/);
});

test('a backup that does not sync its files fails the run', async ({ defer }) => {
  breakMethod(defer, SimulatedFolder, 'open', (open, hook) => ({ ...open(hook), sync() {} }));
  assertFails(await run(), 'consumer-failed', /damaged/);
});

test('a backup whose cursor lags its records fails the run', async ({ defer }) => {
  let previous;
  breakMethod(defer, Scan, 'cursor', (cursor) => {
    const given = previous ?? cursor();
    previous = cursor();
    return given;
  });
  assertFails(await run(), 'duplicate-record');
});

test('a backup that drops a part fails the run', async ({ defer }) => {
  let saves = 0;
  breakMethod(defer, Checkpoints, 'addPart', (addPart, ...part) =>
    ++saves === 2 ? undefined : addPart(...part),
  );
  assertFails(await run(), 'missing-record');
});

for (const [fault, spoil, message] of [
  ['drops a record', (records) => records.slice(1), /lacks record/],
  [
    'changes a type',
    (records) => records.map(({ key, bins }) => ({ key, bins: { ...bins, id: String(bins.id) } })),
    /restored as/,
  ],
]) {
  test(`a restore that ${fault} fails the run`, async ({ defer }) => {
    breakMethod(defer, Client, 'putRestored', (put, set, records, options) =>
      put(set, spoil(records), options),
    );
    assertFails(await run(), 'consumer-failed', message);
  });
}

test('a backup that an operator aborts is resumed', async () => {
  const { verdict, scans } = await runScenario({
    cluster: { partitions: 8 },
    data: [{ set: 'users', generate: 40 }],
    workloads: [
      { backup: { set: 'users', rps: 20 } },
      { steer: { set: 'users', abort: true, start: '500ms' } },
    ],
  });
  assert.equal([verdict, scans[0].resumes], ['pass', 1]);
});

test.run();
