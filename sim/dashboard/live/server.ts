import type { IncomingMessage, Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { type WebSocket, WebSocketServer } from 'ws';
import { isOwnHost } from '../../../coordinator/api/feed-server.io.js';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Guard } from '../../../proto/os/access/access.io.js';
import { admitUpgrade, CHALLENGE, webRefusal, webServer } from '../../../proto/os/access/web.io.js';
import { pageHtml } from '../html.js';
import { STATECHARTS } from '../statecharts.js';
import { type Action, parseAction } from './actions.js';
import { withAdvice } from './advice.js';
import type { Dashboard } from './dashboard.js';
import { metricsOf } from './metrics.js';

const ACTION_BYTES = 1024;
const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  // In another site's frame, the page's own buttons could be put under the user's pointer.
  'content-security-policy': "frame-ancestors 'none'",
};

export interface Served extends Guard {
  readonly dashboard: Dashboard;
  /** The host in the dashboard's URL. */
  readonly advertise?: string;
  perform(action: Action): unknown;
  addViewer(socket: WebSocket): void;
}

type Answer = [status: number, body: string, type?: string];

/** The dashboard's routes. docs/operate/dashboard.md lists them. */
export function dashboardServer(served: Served): Server {
  const sockets = new WebSocketServer({ noServer: true, path: '/view', maxPayload: 1024 });
  const server = webServer(served, async (request, response) => {
    const [status, body, type = 'text/plain; charset=utf-8'] = await answer(request, served).catch(
      (error) => failure(error, served),
    );
    if (status === 401) response.setHeader('www-authenticate', CHALLENGE);
    response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
  });
  return server.on('upgrade', (request, socket, head) => {
    if (admitUpgrade(served, request, socket, isOwn(request, served)))
      sockets.handleUpgrade(request, socket, head, served.addViewer);
  });
}

/** It comes from the dashboard's own page, or from a program that is no browser. */
function isOwn(
  { headers: { host, origin } }: IncomingMessage,
  { advertise, identity }: Served,
): boolean {
  const scheme = identity ? 'https' : 'http';
  return isOwnHost(host, advertise) && (origin === undefined || origin === `${scheme}://${host}`);
}

async function answer(request: IncomingMessage, served: Served): Promise<Answer> {
  if (!isOwn(request, served)) {
    return [
      403,
      `The dashboard answers only its own page, at ${served.advertise ?? '127.0.0.1'} or localhost.`,
    ];
  }
  const path = request.url?.split('?')[0] ?? '';
  // Whatever is not a mere read needs an admin, so a new route cannot be left open.
  const isRead = path !== '/actions' && (request.method === 'GET' || request.method === 'HEAD');
  const refusal = webRefusal(served, request, isRead ? 'read' : 'admin');
  if (refusal) return refusal;
  if (path === '/actions') return act(request, served);
  if (!isRead) return [405, 'Use GET.'];
  if (path === '/') return [200, pageHtml('live', STATECHARTS), 'text/html; charset=utf-8'];
  if (path === '/metrics') {
    const registry = await metricsOf(served.dashboard);
    return [200, await registry.metrics(), registry.contentType];
  }
  const history = served.dashboard.state.history(Number(/^\/partitions\/(\d+)$/.exec(path)?.[1]));
  return history ? [200, JSON.stringify(history), 'application/json'] : [404, 'No such page.'];
}

async function act(request: IncomingMessage, served: Served): Promise<Answer> {
  const { method, headers } = request;
  if (method !== 'POST') return [405, 'Use POST.'];
  // No form can send this type, and a script of another site would first have to ask.
  if (!headers['content-type']?.startsWith('application/json')) {
    return [415, 'Send the action as application/json.'];
  }
  if (!(Number(headers['content-length']) <= ACTION_BYTES)) {
    return [
      413,
      headers['content-length']
        ? `That is too long: an action has at most ${ACTION_BYTES} bytes. Shorten the names that you typed.`
        : 'Send the action with a Content-Length.',
    ];
  }
  await served.perform(parseAction(await text(request)));
  return [204, ''];
}

function failure(error: unknown, { dashboard }: Served): Answer {
  if (error instanceof ShardlabError)
    return [error.badInput ? 400 : 409, withAdvice(error, dashboard.log)];
  console.error(error);
  return [500, 'The dashboard failed. "shardlab logs dashboard" shows why.'];
}
