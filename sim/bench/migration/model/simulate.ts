import { sum } from 'simple-statistics';
import { SETTINGS } from '../../../../proto/model/settings.js';
import { MapWatcher } from '../../../../proto/rpc/map-watcher.js';
import { Cluster } from '../../../cluster/cluster.js';
import { seededRandom } from '../../../runtime/virtual/seeded-random.js';
import { VirtualRuntime } from '../../../runtime/virtual/virtual-runtime.js';
import { Scope } from '../../../systems/scope.js';
import { ShardlabDeployment } from '../../../systems/shardlab/deployment.js';
import { DataSet, OTHER_BINS_BYTES, partitionOfKey } from '../../steps/data-set.js';
import { planOf, settingsOf } from '../plan.js';
import { type TimedChange, type Traffic, timeChange } from '../time-change.js';
import { Machines, type Use } from './machines.js';
import { type ProbeKind, Probes } from './probes.js';
import { foregroundOf, type Question } from './question.js';
import { loadOf } from './queue.js';
import type { Scaling } from './scaling.js';

/** Every map costs real time on every node, so the coordinator gathers changes into about so many. */
const MAPS = 300;
const LONGEST_GATHERING_MS = 250;
/** About how many probes of a kind are sent while a node receives its share, and before and after. */
const PROBES_DURING = 1500;
const PROBES_WATCHED = 500;
const LEAST_PROBE_GAP_MS = 0.1;
const LEAST_LIMIT_MS = 600_000;

/** One run on scaled-down data. */
export interface Run extends TimedChange {
  readonly probes: Probes;
  readonly kinds: readonly ProbeKind[];
  /** During the change. */
  readonly use: Record<'cpu' | 'link', readonly Use[]>;
  /** About how long the coordinator takes to publish a change. */
  readonly publishMs: number;
}

/** Runs the real coordinator and nodes in virtual time. Only the probes of a `watched` run are read. */
export function simulate(
  question: Question,
  scaling: Scaling,
  seed: number,
  watched: boolean,
): Promise<Run> {
  const { link, linkLatency, disk, replicas } = question;
  const { partitions, perPartition, standInBytes, growth, shareMs } = scaling;
  const plan = planOf({ ...question, partitions });
  const keys = evenKeys(partitions, perPartition);
  const recordSize = Math.max(1, Math.round(scaling.rowBytes) - OTHER_BINS_BYTES);
  const envelopeShare = (recordSize + OTHER_BINS_BYTES) / standInBytes;
  const shape = { records: keys.length, recordSize, skew: 0, partitions };
  const data = new DataSet(shape, (id) => keys[id]);
  // With few copies at once, waiting for a map would leave the links idle.
  const gatheringMs = question.concurrentCopies < 16 ? 0 : shareMs / MAPS;
  const publishMs = Math.max(1, Math.min(gatheringMs, LONGEST_GATHERING_MS));
  const now = (): number => runtime.elapsedMs;
  const machines = new Machines(question, standInBytes, now, seededRandom(seed, 'machines'));
  const diskLoad = loadOf(foregroundOf(question, 0, replicas / plan.to).disk);
  const runtime: VirtualRuntime = new VirtualRuntime({
    seed,
    copiedRecordBytes: standInBytes,
    network: { bandwidth: link, latency: linkLatency / 2, jitter: linkLatency, carrier: machines },
    // A message holds as many stand-ins as it would hold chunks, so that they cross one by one.
    tune: (name, usual) => (name === 'envelope' ? Math.ceil(usual * envelopeShare) : usual),
    storage: disk > 0 ? 'disk' : 'memory',
    disk: { bandwidth: disk * (1 - diskLoad) || Infinity, coordinatorSync: publishMs },
  });
  const kinds = (['read', 'write'] as const).filter((kind) => question[`${kind}Rate`] > 0);
  const gapMs = Math.max(LEAST_PROBE_GAP_MS, shareMs / PROBES_DURING);

  const work = async (scope: Scope): Promise<Run> => {
    const cluster = await Cluster.start(runtime, plan);
    scope.defer(() => cluster.stop());
    const deployment = new ShardlabDeployment(cluster);
    await deployment.load(data);
    await shrinkSettings(deployment, question, scaling);
    const watcher = new MapWatcher(runtime.host, cluster.coordinator);
    scope.defer(() => watcher.close());
    const probes = new Probes(
      deployment,
      data,
      watcher.map,
      kinds,
      gapMs,
      runtime.random('probes'),
    );
    await new Promise<void>((resolve) =>
      watcher.subscribe(() => {
        machines.follow(watcher.map);
        probes.mapChanged();
        resolve();
      }),
    );
    let use: Run['use'] = { cpu: [], link: [] };
    let useSince = (): Run['use'] => use;
    const traffic: Traffic = {
      start: () => probes.start(),
      stop: () => probes.stop(),
      enter(phase) {
        probes.beginPhase();
        if (phase === 'during') useSince = machines.watchUse();
        else use = useSince();
      },
    };
    const scale = {
      stored: ({ records }: { records: number }): number => records * standInBytes * growth,
      copied: ({ copiedRecords }: { copiedRecords: number }): number =>
        copiedRecords * standInBytes * growth,
    };
    const subject = { system: 'shardlab', deployment, data, plan, scale };
    const timed = await timeChange(subject, traffic, watched ? PROBES_WATCHED * gapMs : 0);
    if (watched) await data.verify('shardlab', deployment.scans['for await']);
    return { ...timed, probes, kinds, use, publishMs };
  };
  return runtime.run(() => new Scope().within(work), { limit: limitMsOf(question, scaling) });
}

/** Far longer than one node would take to send everything, chunk by chunk. A run that hangs ends here. */
function limitMsOf(question: Question, scaling: Scaling): number {
  const { nodes, to, replicas } = planOf(question);
  const chunks = scaling.partitions * scaling.perPartition * replicas;
  const sendingMs = Math.max(nodes, to) * scaling.shareMs + chunks * (1 + question.linkLatency);
  return LEAST_LIMIT_MS + question.rebuildDelayMs + 50 * sendingMs;
}

/** Nodes count the bytes that they really send, so their limits shrink as the records have. */
async function shrinkSettings(
  deployment: ShardlabDeployment,
  question: Question,
  { standInBytes, growth }: Scaling,
): Promise<void> {
  const { cluster } = deployment;
  await deployment.holdings();
  const loads = (await cluster.admin.status()).nodes.flatMap(({ load }) => load ?? []);
  const rowBytes = sum(loads.map((l) => l.storedBytes)) / sum(loads.map((l) => l.records));
  const shrunk = (bytes: number): number => Math.round((bytes * rowBytes) / standInBytes);
  const { least, most } = SETTINGS.chunkBytes;
  await cluster.configure({
    ...settingsOf(question),
    // Copying goes on meanwhile, so the delay must shrink as the copying has.
    rebuildDelayMs: Math.round(question.rebuildDelayMs / growth),
    copyBandwidth: Math.min(shrunk(question.copyBandwidth), SETTINGS.copyBandwidth.most),
    // A little under, or the shorter stand-ins would go two to a chunk.
    chunkBytes: Math.min(most, Math.max(least, shrunk(question.chunkBytes - standInBytes / 10))),
  });
}

/** Keys that fall into every partition equally often. */
function evenKeys(partitions: number, perPartition: number): number[] {
  const counts = new Uint32Array(partitions);
  const keys: number[] = [];
  for (let key = 0; keys.length < partitions * perPartition; key++) {
    if (counts[partitionOfKey(key, partitions)]++ < perPartition) keys.push(key);
  }
  return keys;
}
