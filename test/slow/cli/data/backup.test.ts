import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { startCluster } from '../../../../sim/index.js';
import { shardlab, startShardlab, temporaryFolder } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';
import { fill, keysOf } from '../../../harness/virtual.js';

const test = tests();

function savedIn(manifest) {
  if (!existsSync(manifest)) return 0;
  const { parts } = JSON.parse(readFileSync(manifest, 'utf8'));
  return parts.reduce((sum, { records }) => sum + records, 0);
}

test('a backup process killed at 40% is resumed and restored, each record once', async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 2, partitions: 16 });
  defer(() => cluster.stop());
  const client = cluster.client();
  const keys = await fill(client, 1000);
  const to = join(temporaryFolder(), 'new', 'backup');
  const manifest = join(to, 'manifest.json');
  const env = { SHARDLAB_COORDINATOR: cluster.coordinator };
  const words = ['backup', 'users', '--to', to];

  const { child, ended } = startShardlab([...words, '--rps', 200], { env });
  defer(() => child.kill('SIGKILL'));
  while (savedIn(manifest) < 400 && child.exitCode === null) await setTimeout(10);
  child.kill('SIGKILL');
  assert.is((await ended).signal, 'SIGKILL');

  const early = await shardlab(['restore', to, '--set', 'copy'], { env });
  assert.equal([early.code, await keysOf(client, 'copy')], [2, []]);
  assert.match(early.stderr, /unfinished/);

  const resumed = JSON.parse((await shardlab([...words, '--resume', '--json'], { env })).stdout);
  assert.is(resumed.records, 1000);
  assert.ok(resumed.resumedAfter >= 400);
  const restored = await shardlab(['restore', to, '--set', 'copy'], { env });
  assert.is(restored.stdout, 'Restored 1,000 records into test.copy.\n');
  assert.equal(await keysOf(client, 'copy'), keys);

  const some = ['--to', `${to}-some`, '--where', "name == 'name7'", '--pool', 'default'];
  const filtered = await shardlab(['backup', 'users', ...some], { env });
  assert.match(filtered.stdout, "Backed up 1 record of test.users (where: name == 'name7')");

  writeFileSync(manifest, '');
  const emptied = await shardlab([...words, '--resume'], { env });
  assert.is(emptied.code, 2);
  assert.match(emptied.stderr, /^error: .*manifest.json is empty.*\n$/);
});

test('restore --verify needs no cluster', async () => {
  const { stdout } = await shardlab(['restore', '--verify', 'test/sim/transfer/backup/format-1']);
  assert.match(stdout, 'The backup is whole: 10 records of the namespace shop');
});

test.run();
