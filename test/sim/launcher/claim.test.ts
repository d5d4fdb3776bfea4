import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { claim } from '../../../sim/launcher/claim.io.js';
import { launcherRoutes } from '../../../sim/launcher/launcher-routes.js';
import {
  readState,
  statePath,
  writeState,
} from '../../../sim/runtime/processes/folder/state-file.io.js';
import { temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();

async function launcher(defer, id) {
  const host = createProcessHost('launcher');
  defer(() => host.close());
  const address = await host.serve(launcherRoutes(id, () => assert.fail('no cluster is needed')));
  return { host, state: { launcher: { id, address, pid: process.pid }, processes: [] } };
}

for (const before of ['nothing', 'a dead launcher', 'a launcher whose port is reused']) {
  test(`exactly one of four racing launchers gets a folder that held ${before}`, async ({
    defer,
  }) => {
    const dir = temporaryFolder();
    const path = statePath(dir);
    const earlier = await launcher(defer, 'other');
    if (before === 'a dead launcher') earlier.host.close();
    if (before !== 'nothing') {
      writeState(path, { ...earlier.state, launcher: { ...earlier.state.launcher, id: 'old' } });
    }
    const rivals = await Promise.all(['a', 'b', 'c', 'd'].map((id) => launcher(defer, id)));
    const results = await Promise.allSettled(rivals.map(({ state }) => claim(path, state)));
    const winners = rivals.filter((_, index) => results[index].status === 'fulfilled');
    assert.deepEqual(
      winners.map(({ state }) => state.launcher),
      [readState(path).launcher],
    );
    for (const { reason } of results) if (reason) assert.match(reason.message, /already running/);
    assert.deepEqual(readdirSync(dir), ['cluster.json']);
  });
}

test.run();
