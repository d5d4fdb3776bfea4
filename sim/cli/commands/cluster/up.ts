import { type Command, Option } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import type { PeerStatus } from '../../../cluster/peer-cluster.js';
import type { ClusterStatus } from '../../../cluster/status.js';
import { folderOf } from '../../../launcher/reach/location.io.js';
import type { StartOptions } from '../../../launcher/start-options.io.js';
import { SYSTEMS } from '../../../systems/peers.js';
import { withAccessOptions } from '../../options/access-options.js';
import { withFrontOptions } from '../../options/front-options.js';
import { examples, integer, size } from '../../options/options.js';
import { withShapeOptions } from '../../options/shape-options.js';
import { printReport } from '../../output/cluster-report.js';
import { note } from '../../output/output.js';
import { printPeerReport } from '../../output/peer-report.js';

interface Flags extends StartOptions {
  coordinator?: string;
  memoryLimit?: number;
  detach?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  withAccessOptions(command)
    .description('Start a local cluster, or bring back the one that its folder holds on disk')
    .addOption(
      new Option(
        '--system <name>',
        'real servers from PATH, or our own (default: shardlab)',
      ).choices(SYSTEMS),
    )
    .option('--nodes <count>', 'nodes to start with (default: 3)', integer(1));
  withShapeOptions(command)
    .option(
      '--zones <a,b,...>',
      "deal the nodes to these; a partition's copies go to different ones",
      (text) => text.split(',').map((zone) => zone.trim()),
    )
    .option(
      '--storage <kind>',
      'memory or disk (default: memory, or disk if the folder holds data)',
    )
    .option(
      '--memory-limit <size>',
      'what a node may store (default: a share of half the machine, or its whole disk)',
      size,
    )
    .option('--port <port>', "the coordinator's port (default: a free one)", integer(0, 65_535))
    .option(
      '--dashboard-port <port>',
      "the dashboard's port (default: a free one)",
      integer(0, 65_535),
    )
    .addOption(
      new Option(
        '--slot-migration <way>',
        'how a real cluster moves slots (default: atomic, if it can)',
      ).choices(['keys', 'atomic']),
    )
    .option('--no-dashboard', 'serve no dashboard');
  withFrontOptions(command)
    .option('-d, --detach', 'leave it running in the background')
    .option('--json', 'print its status as JSON')
    .action(() => up(command.optsWithGlobals<Flags>()));
  examples(
    command,
    'up --detach',
    'up --storage disk',
    'up --system valkey',
    'up --nodes 5 --replicas 3 --dir /tmp/second',
  );
}

async function up({ coordinator, memoryLimit, detach, json, ...flags }: Flags): Promise<void> {
  if (coordinator)
    throw badInput('"up" starts a coordinator of its own. Give its port with --port.');
  const options = { ...flags, dir: folderOf(flags), memoryLimitBytes: memoryLimit };
  const show = (status: ClusterStatus | PeerStatus): void =>
    'system' in status ? printPeerReport(status, json) : printReport(status, json);
  if (detach) {
    const { startDetached } = await import('../../../launcher/detach.io.js');
    show(await startDetached(options));
    if (!json) note(`\nStop it with: shardlab down${flags.dir ? ` --dir ${flags.dir}` : ''}`);
    return;
  }
  const { supervise } = await import('../../../launcher/supervise.io.js');
  await supervise(options, {
    ready(status) {
      show(status);
      note('\nRunning. Press Ctrl-C to stop.');
    },
    crashed: ({ cause }) => note(cause),
  });
}
