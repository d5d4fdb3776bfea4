import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { lockForLauncher } from '../../../sim/launcher/folder-lock.io.js';
import { launcherRoutes } from '../../../sim/launcher/launcher-routes.js';
import { statePath, writeState } from '../../../sim/runtime/processes/folder/state-file.io.js';
import { temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const LOCK_MODULE = new URL('../../../sim/launcher/folder-lock.io.js', import.meta.url).href;

/** As one of the first release: it answers at the address in its state file, and holds no lock. */
async function unlockedLauncher(defer, dir, idInFile) {
  const host = createProcessHost('launcher');
  defer(() => host.close());
  const address = await host.serve(launcherRoutes('id', () => assert.fail('no cluster is needed')));
  writeState(statePath(dir), { launcher: { id: idInFile, address, pid: 1 }, processes: [] });
  return host;
}

for (const before of ['nothing', 'a dead launcher', 'a launcher whose port is reused']) {
  test(`exactly one of four racing launchers gets a folder that held ${before}`, async ({
    defer,
  }) => {
    const dir = temporaryFolder();
    if (before === 'a dead launcher') (await unlockedLauncher(defer, dir, 'id')).close();
    else if (before !== 'nothing') await unlockedLauncher(defer, dir, 'old');
    const results = await Promise.allSettled([1, 2, 3, 4].map(() => lockForLauncher(dir)));
    const locks = results.flatMap(({ value }) => value ?? []);
    assert.equal(locks.length, 1);
    for (const { reason } of results) if (reason) assert.match(reason.message, /is in use/);
    await locks[0].close();
    await (await lockForLauncher(dir)).close();
  });
}

test('a launcher that runs without a lock keeps its folder', async ({ defer }) => {
  const dir = temporaryFolder();
  await unlockedLauncher(defer, dir, 'id');
  await assert.rejects(lockForLauncher(dir), /already running/);
});

test('exactly one of three processes gets a folder, and its death frees it', async ({ defer }) => {
  const dir = temporaryFolder();
  const program = `
    const { lockForLauncher } = await import(process.argv[1]);
    process.on('message', () =>
      lockForLauncher(process.argv[2]).then(() => 'locked', (error) => error.message).then((word) => process.send(word)));
    process.send('ready');`;
  const words = ['--input-type=module', '-e', program, LOCK_MODULE, dir];
  const rivals = [1, 2, 3].map(() => spawn(process.execPath, words, { stdio: [0, 1, 2, 'ipc'] }));
  for (const rival of rivals) defer(() => rival.kill());
  const heard = () => Promise.all(rivals.map(async (rival) => (await once(rival, 'message'))[0]));
  await heard();
  for (const rival of rivals) rival.send('go');
  const outcomes = await heard();
  assert.equal(outcomes.filter((outcome) => /is in use by process/.test(outcome)).length, 2);
  rivals[outcomes.indexOf('locked')].kill('SIGKILL');
  await (await lockForLauncher(dir)).close();
});

test.run();
