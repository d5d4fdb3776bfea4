import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { cannotListen, type Endpoint, hostAndPort, LOOPBACK } from '../../proto/base/endpoint.js';
import type { Guard } from '../../proto/os/access/access.io.js';
import { admitUpgrade, admitViewer, webServer } from '../../proto/os/access/web.io.js';
import type { Feed } from './feed.js';
import type { SummaryEvent } from './feed-summary.js';

export const SUMMARY_PATH = '/summary';

const FLUSH_MS = 50;
/** What may wait for all viewers together. Past it, the one that is furthest behind is dropped. */
const BACKLOG_BYTES = 16 * 1024 * 1024;

type Source = Pick<Feed, 'url' | 'subscribe' | 'subscribeToSummary'>;

/** Serves the feed, each message a JSON array of events. Sets `feed.url`. */
export async function serveFeed(
  feed: Source,
  port: number,
  { bind, advertise }: Endpoint = LOOPBACK,
  guard: Guard = {},
): Promise<{ close(): void }> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  const server = webServer(guard, (_request, response) => {
    response.writeHead(426).end('The feed is a WebSocket.');
  });
  server.on('upgrade', (request, socket, head) => {
    // A browser always sends an Origin, and any site could otherwise read the feed.
    const { origin, host } = request.headers;
    if (admitUpgrade(guard, request, socket, origin === undefined && isOwnHost(host, advertise)))
      sockets.handleUpgrade(request, socket, head, (viewer) =>
        sockets.emit('connection', viewer, request),
      );
  });
  sockets.on('connection', (socket, { url }) => {
    if (admitViewer(socket, sockets.clients.size - 1))
      serveViewer(feed, url, socket, sockets.clients);
  });
  await once(server.listen(port, bind), 'listening').catch(({ code }) => {
    throw cannotListen(bind, port, code);
  });
  feed.url = `${guard.identity ? 'wss' : 'ws'}://${hostAndPort(advertise, (server.address() as AddressInfo).port)}`;
  return {
    close() {
      server.close();
      for (const viewer of sockets.clients) viewer.terminate();
    },
  };
}

/** Whether a Host header names this machine. A site whose name resolves to it does not. */
export function isOwnHost(host: string | undefined, advertised = LOOPBACK.advertise): boolean {
  const name =
    host
      ?.toLowerCase()
      .replace(/:\d+$/, '')
      .replace(/^\[(.*)\]$/, '$1') ?? '';
  return ['127.0.0.1', 'localhost', '::1', advertised.toLowerCase()].includes(name);
}

function serveViewer(
  feed: Source,
  path: string | undefined,
  socket: WebSocket,
  viewers: ReadonlySet<WebSocket>,
): void {
  const events: SummaryEvent[] = [];
  const flush = (): void => {
    const backlogs = [...viewers].map((viewer) => viewer.bufferedAmount);
    const isOver = backlogs.reduce((sum, bytes) => sum + bytes, 0) > BACKLOG_BYTES;
    if (isOver && socket.bufferedAmount === Math.max(...backlogs)) socket.terminate();
    else socket.send(JSON.stringify(events, withDefaults));
    events.length = 0;
  };
  const take = (event: SummaryEvent): void => {
    if (events.push(event) === 1) setTimeout(flush, FLUSH_MS);
  };
  const unsubscribe = path === SUMMARY_PATH ? feed.subscribeToSummary(take) : feed.subscribe(take);
  socket.on('close', unsubscribe);
}

/** A decoded message keeps its zeros and falses on its prototype, where JSON would not look. */
function withDefaults(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const defaults: object = Object.getPrototypeOf(value) ?? Object.prototype;
  if (defaults === Object.prototype) return value;
  return {
    ...Object.fromEntries(Object.entries(defaults).filter(([, each]) => each !== null)),
    ...value,
  };
}
