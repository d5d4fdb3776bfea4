import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test("the demo delivers each of a file's records once, through a join and a kill", async () => {
  const file = join(temporaryFolder(), 'towns.csv');
  const rows = Array.from(
    { length: 3000 },
    (_, row) => `${String(row % 2900).padStart(5, '0')};Town ${row}`,
  );
  writeFileSync(file, ['zip;name', ...rows].join('\r\n'));
  const scratch = temporaryFolder();
  const words = ['demo', file, '--key', 'zip', '--json'];
  const { code, stdout, stderr } = await shardlab(words, { env: { TMPDIR: scratch } });
  assert.equal(code, 0, stderr);
  assert.match(stderr, /n4 joined.*Killed n2/s);
  const { loaded, scans } = JSON.parse(stdout);
  const [perPartition, perNode] = scans;
  assert.equal(loaded, 2900);
  assert.deepEqual(perPartition, {
    strategy: 'per-partition',
    delivered: 2900,
    duplicates: 0,
    missing: 0,
    unknown: 0,
  });
  assert.equal(perNode.delivered - perNode.duplicates + perNode.missing, 2900);
  assert.deepEqual(readdirSync(scratch), []);
});

test.run();
