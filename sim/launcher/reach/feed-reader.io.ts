import { on } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { TransitionSummary } from '../../../coordinator/api/feed-summary.js';
import type { wire } from '../../../proto/base/wire.js';
import type { ScanReport, Transition } from '../../../proto/host/transition.js';
import { type Access, trustOf } from '../../../proto/os/access/access.io.js';

const RECONNECT_MS = 250;
/** A feed sends the status at least twice a second. */
const SILENCE_MS = 3000;

export type ReceivedEvent =
  | ({ readonly type: 'transition' } & Transition)
  | ({ readonly type: 'scan' } & ScanReport)
  | ({ readonly type: 'activity' } & TransitionSummary)
  | ({ readonly type: 'map' } & wire.MapUpdate)
  | ({ readonly type: 'status' } & wire.ClusterStatus);

/**
 * The events of a coordinator's feed. When it breaks, reconnects for as long as `retry` says so.
 * A feed that moves with the leader is given as a way to find it, and is left when it falls silent.
 */
export async function* readFeed(
  feed: string | (() => Promise<string>),
  retry: () => Promise<boolean>,
  access: Access = {},
): AsyncGenerator<ReceivedEvent> {
  const headers = access.token ? { authorization: `Bearer ${access.token}` } : undefined;
  do {
    const url = typeof feed === 'string' ? feed : await feed().catch(() => undefined);
    if (!url) {
      await setTimeout(RECONNECT_MS);
      continue;
    }
    const socket = new WebSocket(url, { headers, ca: trustOf(access) });
    const broken = new AbortController();
    socket.on('close', () => broken.abort()).on('error', () => {});
    if (typeof feed !== 'string') endWhenSilent(socket);
    try {
      for await (const [data] of on(socket, 'message', { signal: broken.signal })) {
        yield* JSON.parse(String(data)) as ReceivedEvent[];
      }
    } catch {
      await setTimeout(RECONNECT_MS);
    } finally {
      socket.terminate();
    }
  } while (await retry());
}

function endWhenSilent(socket: WebSocket): void {
  const timer = setInterval(() => socket.terminate(), SILENCE_MS);
  socket.on('message', () => timer.refresh()).on('close', () => clearInterval(timer));
}
