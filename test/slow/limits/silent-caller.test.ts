import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test('a connection that never says anything is dropped', async ({ defer }) => {
  const host = createProcessHost('n1');
  defer(() => host.close());
  const [address, port] = (await host.serve([])).split(':');
  const socket = connect(Number(port), address).resume();
  await once(socket, 'close');
  assert.equal(socket.bytesRead, 0);
});

test.run();
