import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { WebSocket, WebSocketServer } from 'ws';
import { Viewers } from '../../../sim/dashboard/live/viewers.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const PART_BYTES = 2 ** 20;

test('a stalled page holds one message, and then gets the view as it is', async ({ defer }) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  defer(() => server.close());
  await once(server, 'listening');
  const page = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  defer(() => page.terminate());
  const [[socket]] = await Promise.all([once(server, 'connection'), once(page, 'open')]);
  const messages = on(page, 'message');
  const viewers = new Viewers();
  viewers.add(socket);

  page.pause();
  for (let frame = 0; frame < 40; frame++) {
    viewers.show({ fixed: 'sent once', bulk: String(frame % 10).repeat(PART_BYTES) });
    await setImmediate();
  }
  assert.ok(socket.bufferedAmount > 0, 'the connection is full');
  assert.ok(socket.bufferedAmount < 1.1 * PART_BYTES);

  page.resume();
  const timer = setInterval(() => viewers.show({ fixed: 'sent once', bulk: 'last' }), 5);
  defer(() => clearInterval(timer));
  const received = [];
  while (received.at(-1)?.bulk !== 'last')
    received.push(JSON.parse((await messages.next()).value[0]));
  assert.ok(received.length < 40);
  assert.equal(received.filter(({ fixed }) => fixed).length, 1);
});

test.run();
