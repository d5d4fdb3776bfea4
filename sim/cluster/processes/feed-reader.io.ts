import { on } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Activity } from '../../../coordinator/feed-summary.js';
import { type Access, trustOf } from '../../../proto/access/access.io.js';
import type { ScanReport, Transition } from '../../../proto/transition.js';
import type { wire } from '../../../proto/wire.js';

const RECONNECT_MS = 250;

export type FeedEvent =
  | ({ readonly type: 'transition' } & Transition)
  | ({ readonly type: 'scan' } & ScanReport)
  | ({ readonly type: 'activity' } & Activity)
  | ({ readonly type: 'map' } & wire.MapUpdate)
  | ({ readonly type: 'status' } & wire.ClusterStatus);

/** The events of a coordinator's feed. When it breaks, reconnects for as long as `retry` says so. */
export async function* readFeed(
  url: string,
  retry: () => Promise<boolean>,
  access: Access = {},
): AsyncGenerator<FeedEvent> {
  const headers = access.token ? { authorization: `Bearer ${access.token}` } : undefined;
  do {
    const socket = new WebSocket(url, { headers, ca: trustOf(access) });
    const broken = new AbortController();
    socket.on('close', () => broken.abort()).on('error', () => {});
    try {
      for await (const [data] of on(socket, 'message', { signal: broken.signal })) {
        yield* JSON.parse(String(data)) as FeedEvent[];
      }
    } catch {
      await setTimeout(RECONNECT_MS);
    } finally {
      socket.terminate();
    }
  } while (await retry());
}
