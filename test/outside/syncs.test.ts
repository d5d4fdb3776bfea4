// Killing a process loses nothing that the kernel has cached, so only a failed sync shows a missing one.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DiskStore } from '../../nodes/storage/disk-store.io.js';
import { temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';

const test = tests();
const root = temporaryFolder();

/** What `work` comes to in a process for which each of the system `calls` fails. */
async function withFailing(calls, module, work) {
  const script = `import * as module from './dist/${module}';
    const path = process.argv[1];
    console.log(await (${work}).then(() => 'done', ({ code }) => code));
    process.exit();`;
  const strace = ['-f', '-o', '/dev/null', `--inject=${calls}:error=EIO`];
  const node = [process.execPath, '--input-type=module', `--eval=${script}`, join(root, 'data')];
  return (await promisify(execFile)('strace', [...strace, ...node])).stdout.trim();
}

test("a node's commit waits for its sync", async () => {
  await (await DiskStore.open({ folder: join(root, 'data'), node: 'n1' })).close();
  const commit = `module.DiskStore.open({ folder: path, node: 'n1' })
    .then((store) => store.commit(0, { state: { fence: 1, last: {} } }))`;
  const outcome = (calls) => withFailing(calls, 'nodes/storage/disk-store.io.js', commit);
  assert.equal(await outcome('sync'), 'done');
  assert.equal(await outcome('fsync,fdatasync'), 'DISK_FAILED');
});

test("the coordinator's state waits for the syncs of its file and its folder", async () => {
  const save = "module.replaceDurably(path + '.state', 'x')";
  const outcome = (calls) => withFailing(calls, 'proto/os/files/durable-file.io.js', save);
  assert.deepEqual(
    [await outcome('sync'), await outcome('fdatasync'), await outcome('fsync')],
    ['done', 'EIO', 'EIO'],
  );
});

test.run();
