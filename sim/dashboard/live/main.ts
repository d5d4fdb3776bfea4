// The entry file of the dashboard's process. The launcher holds the port, and hands over each
// connection.
import type { Socket } from 'node:net';
import { createProcessHost } from '../../../proto/process-host.io.js';
import { Client } from '../../client/client.js';
import type {
  DashboardTarget,
  LauncherNews,
} from '../../cluster/processes/dashboard-process.io.js';
import { readFeed } from '../../cluster/processes/feed-reader.io.js';
import { perform } from './actions.js';
import { Dashboard } from './dashboard.js';
import { dashboardServer } from './server.js';
import { Viewers } from './viewers.js';

const FRAME_MS = 250;
/** A coordinator that is down must not keep the page from opening. */
const FIRST_STATUS_MS = 1000;

const { coordinator, feed, launcher }: DashboardTarget = JSON.parse(process.argv[2]);
const host = createProcessHost('client');
const viewers = new Viewers();
const dashboard = new Dashboard(new Client(host, { coordinator }), () => viewers.size > 0);
const show = (): void => void (viewers.size > 0 && viewers.show(dashboard.view()));
const server = dashboardServer({
  dashboard,
  perform: (action) => perform(action, dashboard, { host, address: launcher }),
  addViewer(socket) {
    viewers.add(socket);
    show();
  },
});

let isReady = false;
function ready(): void {
  if (!isReady) process.send?.('ready');
  isReady = true;
}

process.on('message', (message: LauncherNews | 'visitor', socket) => {
  if (message !== 'visitor') dashboard.log.takeNews(message, Date.now());
  // A visitor who has already left comes without a socket.
  else if (socket) server.emit('connection', socket as Socket);
});
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
setInterval(show, FRAME_MS);
setTimeout(ready, FIRST_STATUS_MS);
for await (const event of readFeed(feed, async () => true)) {
  dashboard.take(event);
  if (event.type === 'status') ready();
}
