import { existsSync } from 'node:fs';
import { serveFeed } from '../../../coordinator/api/feed-server.io.js';
import { badInput } from '../../../proto/base/errors.js';
import { wholeNumber } from '../../../proto/model/settings.js';
import { unaryRoute } from '../../../proto/rpc/calls.js';
import type { PeerCluster } from '../../cluster/peer-cluster.js';
import {
  checkNotServed,
  clearFolder,
  nodesWithFolders,
  storagePath,
} from '../../runtime/processes/folder/folder.io.js';
import type { ProcessEntry } from '../../runtime/processes/folder/state-file.io.js';
import { startWatchdog } from '../../runtime/processes/watchdog.io.js';
import { preparePeer } from '../../systems/peer-clusters.js';
import type { PeerName } from '../../systems/peers.js';
import { type Launched, Launcher } from '../launcher.io.js';
import { LAUNCHER } from '../launcher-methods.js';
import type { StartOptions } from '../start-options.io.js';
import { PeerFeed } from './peer-feed.io.js';

const TAKEN = [
  'system',
  'nodes',
  'replicas',
  'slotMigration',
  'redisPort',
  'dir',
  'dashboard',
  'dashboardPort',
];

/** Refuses what a real cluster cannot do, before anything is started or written. */
export function checkPeerOptions(
  name: PeerName,
  options: StartOptions,
): ReturnType<typeof preparePeer> {
  const { storage, dir } = options;
  for (const [option, value] of Object.entries(options)) {
    if (
      value === undefined ||
      TAKEN.includes(option) ||
      (storage === 'memory' && option === 'storage')
    )
      continue;
    const flag = option
      .replace(/Bytes$/, '')
      .replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const why = {
      partitions: ', which always has 16,384 slots',
      storage: ', whose data lasts through a restart of a node, but not past "down"',
    }[option];
    throw badInput(`--${flag} is not for a real ${name} cluster${why ?? ''}. Leave it out.`);
  }
  wholeNumber('dashboard-port', options.dashboardPort ?? 0, 0, 65_535);
  if (dir) checkFolder(dir);
  return preparePeer(name, options);
}

export async function launchPeer(
  name: PeerName,
  options: StartOptions,
): Promise<Launched<PeerCluster>> {
  const start = await checkPeerOptions(name, options);
  const launcher = new Launcher(options, {});
  const { dir } = launcher;
  let started: Promise<PeerCluster>;
  const describe = unaryRoute(LAUNCHER.describePeer, async ({ settleMs }) => {
    const cluster = await started;
    if (settleMs !== null) await cluster.settled({ timeout: settleMs });
    return { json: JSON.stringify(await cluster.status()) };
  });
  await launcher.open({
    system: name,
    started: () => started,
    routes: [describe],
    claimed() {
      checkFolder(dir);
      clearFolder(dir);
    },
  });
  const watchdog = options.dir ? undefined : startWatchdog(dir);
  watchdog?.watch([], false);
  const close = async (keepLogs: boolean): Promise<void> => {
    await watchdog?.close();
    await launcher.close(keepLogs);
  };
  started = start(dir);
  const cluster = await started.catch(async (error) => {
    await close(false);
    throw error;
  });

  let told = '';
  const tell = (): void => {
    const processes = processesOf(cluster);
    if (told !== JSON.stringify(processes)) launcher.processesChanged(processes);
    told = JSON.stringify(processes);
  };
  const changes = cluster.onChange(tell);
  tell();
  const feed = new PeerFeed(cluster);
  let feedServer: { close(): void } | undefined;
  cluster.onStop(() => {
    changes.cancel();
    feedServer?.close();
    return close(cluster.crashes.length > 0);
  });
  return launcher.announce(cluster, async () => {
    if (options.dashboard) feedServer = await serveFeed(feed, 0);
    return { feed: feed.url, coordinator: '', title: (await cluster.status()).title };
  });
}

function checkFolder(dir: string): void {
  checkNotServed(dir);
  if (existsSync(storagePath(dir)) || nodesWithFolders(dir).length > 0)
    throw badInput(
      `${dir} holds a Shardlab cluster on disk. Give another --dir, or delete that one with "shardlab down --purge".`,
    );
}

function processesOf(cluster: PeerCluster): ProcessEntry[] {
  return cluster.processes().flatMap(({ id: name, state, address = '', pid }) =>
    state === 'removed'
      ? []
      : {
          name,
          pid,
          address,
          fronts: { redis: address },
          state: state === 'dead' ? 'ended' : state,
        },
  );
}
