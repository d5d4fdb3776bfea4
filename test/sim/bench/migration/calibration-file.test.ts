import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  checkSavable,
  readCosts,
  saveCosts,
} from '../../../../sim/bench/migration/costs/calibration-file.io.js';
import { temporaryFolder } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const KIND = { recordBytes: 1024, chunkBytes: 65_536, replicas: 2, storage: 'memory' } as const;
const COSTS = { sendCost: 0.002, receiveCost: 0.003, readCost: 0.1, writeCost: 0.2 };

function fileOf(content) {
  const path = join(temporaryFolder(), 'costs.json');
  writeFileSync(path, JSON.stringify(content));
  return path;
}

test('a calibration of format 1 is read, and keeps its costs when others are added', () => {
  const path = fileOf({ format: 1, entries: [{ ...KIND, costs: COSTS, cpu: 'any' }] });
  const other = { ...KIND, storage: 'disk' } as const;
  assert.throws(() => readCosts(path, other), /no costs for .* on disk\. It has .* in memory/);
  for (const writeCost of [1, 2]) saveCosts(path, other, { ...COSTS, writeCost });
  assert.deepEqual([readCosts(path, KIND), readCosts(path, other).writeCost], [COSTS, 2]);
});

test('a file that is newer, or no calibration, is neither read nor overwritten', () => {
  for (const [content, message] of [
    [{ format: 2 }, /written by a newer Shardlab/],
    [{ name: 'a package' }, /is not Shardlab's/],
    [{ format: 1, entries: [{ ...KIND, costs: { ...COSTS, readCost: -1 } }] }, /is damaged/],
  ] as const) {
    assert.throws(() => readCosts(fileOf(content), KIND), message);
    assert.throws(() => checkSavable(fileOf(content)), message);
  }
  const absent = join(temporaryFolder(), 'absent', 'costs.json');
  assert.throws(() => readCosts(absent, KIND), /Add --calibrate/);
  assert.throws(() => checkSavable(absent), /Cannot write/);
});

test.run();
