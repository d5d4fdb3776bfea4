import { resolve } from 'node:path';
import type { Command } from 'commander';
import { checkDataFolder } from '../../../../nodes/storage/data-folder.io.js';
import type { Storage } from '../../../../nodes/storage/open-store.io.js';
import { badInput } from '../../../../proto/base/errors.js';
import {
  type ClusterShape,
  changeSettings,
  DEFAULT_SETTINGS,
} from '../../../../proto/model/settings.js';
import { checkZone } from '../../../../proto/model/zones.js';
import { type FrontPorts, fronts } from '../../../fronts/registry.js';
import { addressOf } from '../../../launcher/reach/location.io.js';
import { checkStartOptions } from '../../../launcher/start-options.io.js';
import { tuneV8 } from '../../../runtime/processes/v8-flags.io.js';
import { type EtcdFlags, etcdOptionsOf, withEtcdOptions } from '../../options/etcd-options.js';
import { withFrontOptions } from '../../options/front-options.js';
import { examples, integer, size } from '../../options/options.js';
import {
  type ServiceFlags,
  serviceOptionsOf,
  withServiceOptions,
} from '../../options/serve-options.js';
import { changeOf } from '../../options/setting-text.js';
import { withShapeOptions } from '../../options/shape-options.js';

interface CoordinatorFlags extends ServiceFlags, EtcdFlags, Partial<ClusterShape> {
  data?: string;
  set?: string;
  feedPort?: number;
  dashboard: boolean;
  dashboardPort?: number;
}

interface NodeFlags extends ServiceFlags, FrontPorts {
  name?: string;
  coordinator?: string;
  zone?: string;
  storage?: Storage;
  data?: string;
  memoryLimit?: number;
}

export function define(command: Command): void {
  command.description('Run one process of a cluster that spans several hosts');
  examples(
    command,
    'serve coordinator --port 3000',
    'serve node --name n1 --coordinator HOST:3000',
  );
  defineCoordinator(command.command('coordinator'));
  defineNode(command.command('node'));
  for (const { name, title } of fronts('gateway')) defineGateway(command.command(name), title);
}

function defineGateway(command: Command, title: string): void {
  const name = command.name();
  withServiceOptions(command, title)
    .description(`Run a ${title} gateway in the foreground, for the cluster of --coordinator`)
    .action(async () => {
      const flags = command.optsWithGlobals<NodeFlags>();
      const coordinator = addressOf({ coordinator: flags.coordinator });
      if (!coordinator) throw badInput('Give the cluster to serve with --coordinator HOST:PORT.');
      const options = { ...serviceOptionsOf(flags), coordinator };
      tuneV8('gateway');
      await (await import('../../../launcher/serve/serve-gateway.io.js')).serveGateway(
        name,
        options,
      );
    });
  examples(command, `serve ${name} --port 6380 --coordinator 127.0.0.1:3000`);
}

function defineCoordinator(command: Command): void {
  const port = integer(0, 65_535);
  withEtcdOptions(withServiceOptions(command))
    .description('Run a coordinator in the foreground')
    .option('--data <folder>', 'where it keeps its state (default: ./shardlab-coordinator)')
    .option('--nodes <count>', 'nodes to wait for, in a new cluster (default: 3)', integer(1));
  withShapeOptions(command)
    .option('--set <name=value,...>', "a new cluster's settings, as in `config set`")
    .option('--feed-port <port>', "the event feed's port (default: a free one)", port)
    .option('--dashboard-port <port>', "the dashboard's port (default: a free one)", port)
    .option('--no-dashboard', 'serve no dashboard')
    .action(async () => {
      const flags = command.optsWithGlobals<CoordinatorFlags>();
      if (flags.etcd && flags.data)
        throw badInput('With --etcd the state is kept there. Leave out --data.');
      const { nodes, replicas, partitions, minCopies } = flags;
      const options = {
        ...serviceOptionsOf(flags),
        data: resolve(flags.data || 'shardlab-coordinator'),
        etcd: etcdOptionsOf(flags),
        shape: { nodes, replicas, partitions, minCopies },
        settings: changeSettings(DEFAULT_SETTINGS, changeOf(flags.set?.split(/[,=]/) ?? [])),
        feedPort: flags.feedPort ?? 0,
        dashboardPort: flags.dashboard ? (flags.dashboardPort ?? 0) : undefined,
      };
      tuneV8('coordinator');
      await (await import('../../../launcher/serve/serve-coordinator.io.js')).serveCoordinator(
        options,
      );
    });
  examples(command, 'serve coordinator --port 3000 --nodes 3');
}

function defineNode(command: Command): void {
  withFrontOptions(withServiceOptions(command), 'node')
    .description('Run a node in the foreground, and join the cluster of --coordinator')
    .option('--name <id>', 'n1, n2 and so on; each node has its own')
    .option('--zone <name>', "a partition's copies go to different zones", checkZone)
    .option('--storage <kind>', 'memory or disk (default: memory, or disk with --data)')
    .option('--data <folder>', 'where it keeps its data on disk (default: ./shardlab-NAME)')
    .option(
      '--memory-limit <size>',
      'what it may store (default: a quarter of the memory, or the disk)',
      size,
    )
    .action(async () => {
      const flags = command.optsWithGlobals<NodeFlags>();
      const { name = '', zone, data } = flags;
      if (!/^n[1-9]\d{0,3}$/.test(name))
        throw badInput('Give the node a --name of its own, from n1 to n9999.');
      const coordinator = addressOf({ coordinator: flags.coordinator });
      if (!coordinator) throw badInput('Give the cluster to join with --coordinator HOST:PORT.');
      const folder = resolve(data || `shardlab-${name}`);
      // To start empty beside its data would make the cluster give that data up.
      const hasData = Boolean(data) || checkDataFolder(folder, name) !== undefined;
      if (hasData && flags.storage === 'memory')
        throw badInput(`${folder} is for data on disk. Leave out --storage memory, or the folder.`);
      const { storage, memoryLimitBytes } = checkStartOptions({
        nodes: 1,
        storage: flags.storage ?? (hasData ? 'disk' : 'memory'),
        memoryLimitBytes: flags.memoryLimit,
      });
      const store = { storage, node: name, folder, limitBytes: memoryLimitBytes };
      const ports: Record<string, number[]> = {};
      for (const front of fronts('node')) {
        const port = flags[`${front.name}Port`];
        if (port !== undefined) ports[front.name] = [port];
      }
      const options = { ...serviceOptionsOf(flags), name, coordinator, zone, store, ports };
      tuneV8('node');
      await (await import('../../../launcher/serve/serve-node.io.js')).serveNode(options);
    });
  examples(command, 'serve node --name n1 --coordinator 127.0.0.1:3000');
}
