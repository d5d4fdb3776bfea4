import assert from 'node:assert/strict';
import fc from 'fast-check';
import { SETTINGS } from '../../../../../proto/model/settings.js';
import { SPELLINGS } from '../../../../../sim/cli/options/setting-text.js';
import { startCluster } from '../../../../../sim/index.js';
import { shardlab } from '../../../../harness/cli.js';
import { tests } from '../../../../harness/suite.js';

const test = tests();

test('a setting as shown can be typed back', () => {
  for (const { unit, least, most } of Object.values(SETTINGS)) {
    const { parse, format } = SPELLINGS[unit];
    const same = (value) => Math.round(parse(format(value))) === value;
    fc.assert(fc.property(fc.integer({ min: least, max: most }), same), { seed: 1 });
  }
});

test('config changes a live cluster, all or none', async ({ defer }) => {
  const cluster = await startCluster({ nodes: 1, partitions: 4 });
  defer(() => cluster.stop());
  const config = (...words) => shardlab(['config', ...words, '--coordinator', cluster.coordinator]);

  assert.equal((await config('set', 'copy-bandwidth', '8Mbit', 'Chunk_Size=64KB')).code, 0);
  const refused = await config('set', 'chunk-size', '1KB', 'concurrent-copies', '0');
  assert.equal(refused.code, 2);
  assert.match(refused.stderr, /concurrent-copies must be a whole number from 1/);
  const settings = JSON.parse((await config('get', '--json')).stdout);
  assert.equal(settings['copy-bandwidth'], 1_000_000);
  assert.equal(settings['chunk-size'], 65_536);
  assert.match((await config('get', 'speed')).stderr, /no setting "speed".*chunk-size/);
});

test.run();
