import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { WebSocket } from 'ws';
import { Leadership } from '../../../nodes/replication/leadership.js';
import { startCluster } from '../../../sim/index.js';
import { tests } from '../../harness/suite.js';
import { list } from './edges.js';

const test = tests();

async function start(defer, options) {
  const cluster = await startCluster({ nodes: 1, partitions: 4, ...options });
  defer(() => cluster.stop());
  return cluster;
}

/** Resolves to "served" at the first message, or else to the reason for which it is closed. */
function view(defer, url) {
  const socket = new WebSocket(url).on('error', () => {});
  defer(() => socket.terminate());
  return Promise.race([
    once(socket, 'message').then(() => 'served'),
    once(socket, 'close').then(([, reason]) => String(reason)),
  ]);
}

test('viewers and actions', async ({ defer }) => {
  const cluster = await start(defer, { dashboard: true });
  for (const url of [(await cluster.status()).feed, `${cluster.dashboard}/view`]) {
    const sockets = [];
    const close = (cleanUp) => sockets.push(cleanUp);
    const outcomes = await Promise.all(list(65, () => view(close, url)));
    for (const cleanUp of sockets) cleanUp();
    assert.deepEqual(outcomes.toSorted(), ['Too many viewers', ...list(64, () => 'served')]);
  }
  const act = async (bytes) => {
    const headers = { 'content-type': 'application/json' };
    const body = '{"do":"heal"}'.padEnd(bytes);
    return (await fetch(`${cluster.dashboard}/actions`, { method: 'POST', headers, body })).status;
  };
  assert.deepEqual([await act(1024), await act(1025)], [204, 413]);
});

test('Redis connections', async ({ defer }) => {
  const port = Number((await start(defer, { redisPort: 0 })).redis.split(':')[1]);
  const ping = async () => {
    const socket = connect(port, '127.0.0.1');
    defer(() => socket.destroy());
    socket.write('PING\r\n');
    return String(await once(socket, 'data'));
  };
  for (const _ of list(100)) {
    assert.deepEqual(new Set(await Promise.all(list(100, ping))), new Set(['+PONG\r\n']));
  }
  assert.equal(await ping(), '-ERR max number of clients reached\r\n');
});

test('requests that wait for one partition', () => {
  const leadership = new Leadership({ context: {} }, { primary: 1, inSync: [1, 2] });
  const refused = [];
  for (const i of list(10_001)) {
    leadership.read(() => refused.push(`read ${i}`));
    leadership.write({ settle: () => refused.push(`write ${i}`) });
  }
  assert.deepEqual(refused, ['read 10000', 'write 10000']);
});

test.run();
