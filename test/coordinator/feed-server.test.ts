import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { serveFeed } from '../../coordinator/feed-server.io.js';
import { tests } from '../harness/suite.js';

const test = tests();

test('a stalled viewer is dropped, and one that keeps up is not', async ({ defer }) => {
  const events = new EventEmitter();
  const feed = {
    subscribe(listener) {
      events.on('event', listener);
      return () => events.off('event', listener);
    },
  };
  const server = await serveFeed(feed, 0);
  defer(() => server.close());
  const [stalled, quick] = [new WebSocket(feed.url), new WebSocket(feed.url)];
  defer(() => [stalled, quick].map((viewer) => viewer.terminate()));
  await Promise.all([once(stalled, 'open'), once(quick, 'open')]);
  stalled.pause();

  const bulk = 'x'.repeat(2 ** 22);
  for (let sent = 0; events.listenerCount('event') === 2; sent++) {
    assert.ok(sent < 16, 'it is dropped before 64 MiB wait for it');
    events.emit('event', { bulk });
    await once(quick, 'message');
  }
  events.emit('event', { last: true });
  assert.deepEqual(JSON.parse((await once(quick, 'message'))[0]), [{ last: true }]);
});

test.run();
