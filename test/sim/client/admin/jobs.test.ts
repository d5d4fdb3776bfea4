import assert from 'node:assert/strict';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { COORDINATOR, JOBS } from '../../../../proto/base/methods.js';
import { createProcessHost } from '../../../../proto/os/process-host.io.js';
import { unaryRoute } from '../../../../proto/rpc/calls.js';
import { Jobs } from '../../../../sim/client/admin/jobs.js';
import { tests } from '../../../harness/suite.js';

const test = tests();

/** Jobs whose coordinator fails `method` with each of `codes` in turn, and then answers it. */
async function jobsMeeting(defer, method, codes, running = new Set()) {
  const host = createProcessHost('coordinator');
  defer(() => host.close());
  const address = await host.serve([
    unaryRoute(COORDINATOR.getPermit, () => ({})),
    unaryRoute(method, () => {
      const code = codes.shift();
      if (typeof code === 'function') code();
      if (code) throw new ShardlabError(typeof code === 'string' ? code : 'NOT_LEADER', 'No.');
      return {};
    }),
  ]);
  return new Jobs(host, address, 60_000, running, undefined);
}

test('a call outlasts a coordinator that restarts as a standby and is elected again', async ({
  defer,
}) => {
  const jobs = await jobsMeeting(defer, JOBS.list, ['UNREACHABLE', 'NOT_LEADER', 'NOT_LEADER']);
  assert.deepEqual(await jobs.list(), []);
});

test('an unanswered command stays in doubt until the coordinator itself answers it', async ({
  defer,
}) => {
  const running = new Set();
  const close = () => {
    for (const stop of running) stop(new ShardlabError('ABORTED', 'The client is closed.'));
  };
  for (const [codes, code] of [
    [['UNREACHABLE', 'NOT_LEADER', close], 'IN_DOUBT'],
    [['UNREACHABLE', 'ROLE_VIOLATION'], 'IN_DOUBT'],
    [['UNREACHABLE', 'NOT_FOUND'], 'NOT_FOUND'],
    [['NOT_LEADER', close], 'ABORTED'],
  ]) {
    const jobs = await jobsMeeting(defer, JOBS.steer, codes, running);
    await assert.rejects(jobs.set(1, { rps: 5 }), { code });
  }
});

test.run();
