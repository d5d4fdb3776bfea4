import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { serveFeed } from '../../../coordinator/api/feed-server.io.js';
import { wire } from '../../../proto/base/wire.js';
import { tests } from '../../harness/suite.js';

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

test('the feed spells out the zeros and falses of a message that was decoded', async ({
  defer,
}) => {
  const stored = wire.MapUpdate.encode({ nodes: [{ id: 'n1', storageId: 4 }] }).finish();
  const { nodes } = wire.MapUpdate.decode(stored);
  const feed = {
    subscribe(listener) {
      listener({ nodes });
      return () => {};
    },
  };
  const server = await serveFeed(feed, 0);
  defer(() => server.close());
  const viewer = new WebSocket(feed.url);
  defer(() => viewer.terminate());
  assert.deepEqual(JSON.parse((await once(viewer, 'message'))[0]), [
    {
      nodes: [
        { id: 'n1', address: '', storageId: 4, state: '', gone: false, leaving: false, fronts: {} },
      ],
    },
  ]);
});

test.run();
