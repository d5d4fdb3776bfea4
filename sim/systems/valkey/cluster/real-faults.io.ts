import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import { bandwidth } from '../../../cluster/faults/bandwidth.js';
import { cut, isolate } from '../../../cluster/faults/cut.js';
import { delay } from '../../../cluster/faults/delay.js';
import type { Landing, Linked } from '../../../cluster/faults/fault-kind.js';
import type { Fault } from '../../../cluster/faults/faults.js';
import { reset } from '../../../cluster/faults/reset.js';
import { shortPages } from '../../../cluster/faults/short-pages.js';
import type { ClusterPlan } from './cluster-plan.io.js';
import { type FaultOf, noSuchFault } from './fault-kinds.js';
import { shardOf } from './node-names.js';
import type { RealNode } from './real-node.io.js';
import type { Resharder } from './resharder.io.js';
import { forEachSlot } from './slot-moves.io.js';
import type { Topology } from './topology.io.js';

const STUCK_SLOTS = 64;
const GOLDEN_RATIO = 1.618_033_988_75;
/** A little more than the 5 s after which the servers give a manual failover up. */
const FAILOVER_MS = 6000;

export interface FaultTarget extends Linked {
  readonly plan: ClusterPlan;
  readonly topology: Topology;
  readonly resharder: Resharder;
  setNodeTimeout(length: 'short'): void;
  addNode(options: { zone?: string }): Promise<string>;
  removeNode(name: string, options: { wait: boolean }): Promise<void>;
}

export async function applyFault(fault: Fault, cluster: FaultTarget): Promise<Landing> {
  cluster.topology.checkOpen();
  switch (fault.do) {
    case 'add-node': {
      const node = await cluster.addNode(fault);
      return { description: `add node ${node}`, node };
    }
    case 'drain':
      await cluster.removeNode(fault.node, { wait: false });
      return { description: `drain ${fault.node}` };
    case 'kill':
    case 'pause': {
      const undo = await cluster.child(fault.node)[fault.do]();
      return { description: `${fault.do} ${fault.node}`, undo };
    }
    case 'restart': {
      await cluster.child(fault.node).start(fault.wipe);
      const keeps = cluster.plan.durable && !fault.wipe;
      return { description: `restart ${fault.node} ${keeps ? 'with' : 'without'} its data` };
    }
    case 'failover':
      cluster.setNodeTimeout('short');
      return failOver(fault, cluster.topology);
    case 'stuck-migration':
      return stickMigration(fault, cluster);
    case 'cut':
      return cut.apply(fault, cluster);
    case 'isolate':
      return isolate.apply(fault, cluster);
    case 'delay':
      return delay.apply(fault, cluster);
    case 'bandwidth':
      return bandwidth.apply(fault, cluster);
    case 'reset':
      return reset.apply(fault, cluster);
    case 'short-pages':
      return shortPages.apply(fault, cluster);
    default:
      throw badInput(noSuchFault(fault.do));
  }
}

async function failOver(
  { node, force }: FaultOf<'failover'>,
  topology: Topology,
): Promise<Landing> {
  const named = topology.node(node);
  await topology.refresh();
  const primary = topology.primaryOf(named.shard);
  const heir = topology.running.find(
    (each) => each.shard === named.shard && each !== primary && [each, primary].includes(named),
  );
  if (!heir || !primary) throw forbidden(`The shard of ${node} has no such replica that runs.`);
  await heir.cluster('FAILOVER', ...(force ? ['FORCE'] : [])).catch((error: Error) => {
    throw forbidden(`${heir.name} refused to take over: ${error.message}`);
  });
  await topology.until(
    () => topology.primaryOf(named.shard) !== heir && `${heir.name} has not taken over`,
    FAILOVER_MS,
  );
  const description = `fail over from ${primary.name} to ${heir.name}${force ? ' by force' : ''}`;
  return { description, nodes: [primary.name, heir.name] };
}

async function stickMigration(
  { node, to, slots: count = STUCK_SLOTS }: FaultOf<'stuck-migration'>,
  { topology, resharder }: FaultTarget,
): Promise<Landing> {
  const [giver, taker] = [node, to].map((name) =>
    name === undefined ? undefined : topology.node(name).shard,
  );
  await topology.refresh();
  const shards = [...new Set(topology.members.map(({ shard }) => shard))];
  const givers = giver === undefined ? shards.filter((shard) => shard !== taker) : [giver];
  const pairs = givers.map((from) => [from, taker ?? shards.at(shards.indexOf(from) - 1) ?? from]);
  if (pairs.length === 0 || pairs.some(([from, other]) => from === other))
    throw badInput('A migration needs two shards.');
  const ends = pairs.map((pair) => pair.map((shard) => runningPrimary(topology, shard)));
  const transfers = await Promise.all(
    ends.map(async ([source, target]) => ({
      from: source.shard,
      to: target.shard,
      slots: await fullestSlots(topology, source, count),
    })),
  );
  if (resharder.isBusy)
    throw forbidden('Slots are moving already. Wait until the cluster settles.');
  const undo = await resharder.stall(transfers);
  const total = transfers.reduce((sum, { slots }) => sum + slots.length, 0);
  const ways = ends.map(([source, target]) => `from ${source.name} to ${target.name}`);
  const nodes = [...new Set(ends.flat().map(({ name }) => name))];
  return { description: `leave ${total} slots half moved ${ways.join(', ')}`, undo, nodes };
}

function runningPrimary(topology: Topology, shard: number): RealNode {
  const primary = topology.primaryOf(shard);
  if (primary?.runs) return primary;
  throw forbidden(`The shard of n${shard} has no primary that runs.`);
}

/** In ascending order. An empty slot would give a client little to trip over. */
async function fullestSlots(
  topology: Topology,
  source: RealNode,
  count: number,
): Promise<number[]> {
  const owned = topology.assignments.flatMap(({ partition, primary }) =>
    shardOf(primary) === source.shard ? partition : [],
  );
  if (owned.length === 0) throw forbidden(`${source.name} has no slots.`);
  const sizes = (await forEachSlot(source, owned, 'COUNTKEYSINSLOT').catch((error: Error) => {
    throw forbidden(`${source.name} did not answer: ${error.message}`);
  })) as number[];
  // Ties are scattered: Valkey scans slots in order, so the lowest may all have been read already.
  const scatter = (place: number): number => (place * GOLDEN_RATIO) % 1;
  return [...owned.keys()]
    .sort((one, another) => sizes[another] - sizes[one] || scatter(one) - scatter(another))
    .slice(0, count)
    .map((place) => owned[place])
    .sort((one, another) => one - another);
}

function forbidden(message: string): ShardlabError {
  return new ShardlabError('FORBIDDEN', message);
}
