import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Feed, FeedEvent } from './feed.js';

const FLUSH_MS = 50;
/** A viewer that falls this far behind is dropped, so that it costs the cluster nothing more. */
const BACKLOG_BYTES = 16 * 1024 * 1024;
const VIEWER_LIMIT = 64;
const TRY_AGAIN_LATER = 1013;

/** Serves the feed on loopback, each message a JSON array of events. Resolves to its URL. */
export async function serveFeed(feed: Feed, port: number): Promise<string> {
  const server = new WebSocketServer({
    host: '127.0.0.1',
    port,
    maxPayload: 1024,
    // A browser always sends an Origin, and any site could otherwise read the feed.
    verifyClient: ({ req }: { req: IncomingMessage }) => req.headers.origin === undefined,
  });
  server.on('connection', (socket) => {
    socket.on('error', () => socket.terminate());
    if (server.clients.size > VIEWER_LIMIT) socket.close(TRY_AGAIN_LATER, 'Too many viewers');
    else serveViewer(feed, socket);
  });
  await once(server, 'listening');
  feed.url = `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return feed.url;
}

function serveViewer(feed: Feed, socket: WebSocket): void {
  const events: FeedEvent[] = [];
  const flush = (): void => {
    const message = JSON.stringify(events.splice(0));
    if (socket.bufferedAmount > BACKLOG_BYTES) socket.terminate();
    else socket.send(message);
  };
  const unsubscribe = feed.subscribe((event) => {
    if (events.push(event) === 1) setTimeout(flush, FLUSH_MS);
  });
  socket.on('close', unsubscribe);
}
