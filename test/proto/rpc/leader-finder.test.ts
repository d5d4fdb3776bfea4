import assert from 'node:assert/strict';
import { COORDINATOR } from '../../../proto/base/methods.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { callUnary, route, unaryRoute } from '../../../proto/rpc/calls.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test("a standby's address leads to its leader only for a host that follows it", async ({
  defer,
}) => {
  const hostWith = (options) => {
    const host = createProcessHost('client', options);
    defer(() => host.close());
    return host;
  };
  const coordinator = (clusterId, word) =>
    hostWith().serve([
      unaryRoute(COORDINATOR.getMap, () => ({ clusterId })),
      route(COORDINATOR.watchLeader, (call) =>
        call.listen({ message: () => call.send(word), close: () => {} }),
      ),
    ]);
  const leader = await coordinator('leader', { term: 3 });
  const standby = await coordinator('standby', { term: 0, leader });
  const answerer = async (options, address) =>
    (await callUnary(hostWith(options), address, COORDINATOR.getMap, {}, 30_000)).clusterId;
  assert.equal(await answerer({}, standby), 'standby');
  assert.equal(await answerer({ followLeaderOf: standby }, standby), 'leader');
  assert.equal(await answerer({}, `${standby},${leader}`), 'leader');
});

test.run();
