// The entry file of the dashboard's process. The launcher holds the port, and hands over each
// connection.
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { SUMMARY_PATH } from '../../../coordinator/api/feed-server.io.js';
import type { ShardlabError } from '../../../proto/base/errors.js';
import type { Access } from '../../../proto/os/access/access.io.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { Client } from '../../client/client.js';
import type {
  DashboardTarget,
  DashboardWord,
  LauncherNews,
} from '../../launcher/dashboard-process.io.js';
import { readFeed } from '../../launcher/reach/feed-reader.io.js';
import { perform } from './actions.js';
import { Dashboard } from './dashboard.js';
import { dashboardServer } from './server.js';
import { Viewers } from './viewers.js';

/** A frame follows each status. This keeps them coming while the coordinator is silent. */
const SILENT_FRAME_MS = 750;
/** A coordinator that is down must not keep the page from opening. */
const FIRST_STATUS_MS = 1000;

const target: DashboardTarget = JSON.parse(process.argv[2]);
const { coordinator, followsLeader, feed, launcher, advertise, peer } = target;
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
const [access] = (await once(process, 'message')) as [Access];
const followLeaderOf = followsLeader ? coordinator : undefined;
const host = createProcessHost('client', { access, followLeaderOf });
const viewers = new Viewers();
const dashboard = new Dashboard(
  new Client(host, { coordinator: peer ? (launcher ?? '') : coordinator }),
  () => !peer && viewers.size > 0,
  peer,
);
const silence = setInterval(show, SILENT_FRAME_MS);
const server = dashboardServer({
  ...host.guard,
  dashboard,
  advertise,
  async perform(action) {
    await perform(action, dashboard, { host, address: launcher });
    show();
  },
  addViewer(socket) {
    viewers.add(socket);
    show();
  },
});

function show(): void {
  silence.refresh();
  if (viewers.size > 0) viewers.show(dashboard.view());
}

let isReady = false;
function ready(): void {
  if (!isReady) process.send?.('ready' satisfies DashboardWord);
  isReady = true;
}

process.on('message', (message: LauncherNews | 'visitor', socket) => {
  if (message !== 'visitor') return dashboard.log.takeNews(message, Date.now());
  process.send?.('taken' satisfies DashboardWord);
  // A visitor who has already left comes without a socket.
  if (socket) server.emit('connection', socket as Socket);
});
setTimeout(ready, FIRST_STATUS_MS);
async function findFeed(): Promise<string> {
  const status = await dashboard.client.admin.status().catch((error: ShardlabError) => {
    dashboard.refusal = error.code === 'FORBIDDEN' ? error.message : '';
    throw error;
  });
  dashboard.refusal = '';
  return status.feed + SUMMARY_PATH;
}
for await (const event of readFeed(
  feed ? feed + SUMMARY_PATH : findFeed,
  async () => true,
  access,
)) {
  dashboard.take(event);
  if (event.type !== 'status') continue;
  ready();
  show();
}
