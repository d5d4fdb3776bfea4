import type { Command } from 'commander';
import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Admin } from '../../../client/admin/admin.js';
import { withDefaults } from '../../../cluster/status.js';
import { frontFields, frontFieldsIn } from '../../../fronts/registry.js';
import { peerStatus } from '../../../launcher/reach/launcher-calls.io.js';
import { findCluster, findPeer, type Location } from '../../../launcher/reach/location.io.js';
import { awaitNoticed } from '../../../launcher/reach/noticed.io.js';
import { duration, examples } from '../../options/options.js';
import { type ClusterReport, type LocalProcess, printReport } from '../../output/cluster-report.js';
import { printPeerReport } from '../../output/peer-report.js';
import { locationOf, withClient } from '../connection.js';

const WAIT_MS = 600_000;
/** A coordinator that was started just before may not listen yet. Longer would hide a wrong address. */
const STARTING_MS = 30_000;

interface Flags {
  wait?: boolean;
  timeout?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Show the cluster's nodes and partitions; exits with 1 if any partition is lost")
    .option('--wait', 'first wait until it has settled')
    .option('--timeout <duration>', 'give up waiting after this long (default: 10m)', duration)
    .option('--json', 'print JSON')
    .action((flags: Flags) => {
      const location = locationOf(command);
      if (findPeer(location)) return statusOfPeer(location, flags);
      const { wait, timeout = WAIT_MS } = flags;
      const deadlineMs = performance.now() + timeout;
      const startingMs = wait ? Math.min(STARTING_MS, timeout) : 0;
      return withClient(
        command,
        ({ admin }) => status(admin, location, flags, deadlineMs),
        startingMs,
      );
    });
  examples(command, 'status', 'status --wait --timeout 30s --json');
}

async function status(
  admin: Admin,
  location: Location,
  { wait, json }: Flags,
  deadlineMs: number,
): Promise<void> {
  let failure: unknown;
  if (wait) {
    const leftMs = (): number => Math.max(1, Math.round(deadlineMs - performance.now()));
    try {
      await awaitNoticed(admin, location, leftMs());
      await admin.settled({ timeout: leftMs() });
    } catch (error) {
      failure = error;
    }
  }
  const report = await readReport(admin, location);
  printReport(report, json);
  if (failure) throw failure;
  if (report.lost.length > 0) process.exitCode = 1;
}

async function statusOfPeer(
  location: Location,
  { wait, timeout = WAIT_MS, json }: Flags,
): Promise<void> {
  try {
    printPeerReport(await peerStatus(location, wait ? timeout : undefined), json);
  } catch (error) {
    if (wait && !(error as ShardlabError).badInput)
      printPeerReport(await peerStatus(location), json);
    throw error;
  }
}

async function readReport(admin: Admin, location: Location): Promise<ClusterReport> {
  const { coordinator, state } = findCluster(location);
  const local = (name: string): LocalProcess => {
    const entry = state?.processes.find((process) => process.name === name);
    return entry?.state === 'ended'
      ? { process: 'dead' }
      : { pid: entry?.pid, process: entry?.state };
  };
  if (local('coordinator').process === 'dead') {
    throw new ShardlabError(
      'UNREACHABLE',
      'The coordinator is down. Reads and writes go on, but nothing fails over or moves. ' +
        'Start it with "shardlab coordinator restart".',
    );
  }
  const status = await admin.status();
  const nodes = status.nodes.map((node) => ({ ...withDefaults(node), ...local(node.id) }));
  return {
    ...withDefaults(status),
    coordinator,
    coordinatorPid: local('coordinator').pid,
    dashboard: state?.dashboard,
    ...frontFields(status.nodes),
    ...frontFieldsIn(state),
    nodes,
  };
}
