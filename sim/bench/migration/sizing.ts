// Sizes a change without its data. The real coordinator and nodes move a few small records in
// virtual time, and links and disks are charged for each as for a whole chunk.
import { sum } from 'simple-statistics';
import { CHUNKS_PER_SECOND } from '../../../nodes/replication/copy-budget.js';
import { SETTINGS } from '../../../proto/model/settings.js';
import { Cluster } from '../../cluster/cluster.js';
import { VirtualRuntime } from '../../runtime/virtual/virtual-runtime.js';
import { Scope } from '../../systems/scope.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import { cost, type Sample } from '../benchmark.js';
import type { Timeline } from '../result.js';
import { DataSet, partitionOfKey } from '../steps/data-set.js';
import { measureChange } from './measure-change.js';
import { type MigrationParameters, planOf, settingsOf } from './plan.js';

const STAND_INS = 16_384;
const MIN_PARTITION_RECORDS = 8;
const MAX_PARTITION_RECORDS = 32;
const MIN_STAND_IN_BYTES = 200;
/** Large partitions are run as fewer, larger ones. With this many, nodes still differ by under 2%. */
const PARTITIONS_A_NODE = 64;
/** Every map costs real time on every node, so the coordinator gathers changes into about so many. */
const MAPS = 300;
const LONGEST_GATHERING_MS = 250;
/** About how many operations probe the change, however long it lasts. */
const PROBES = { readRate: 2000, writeRate: 200, scanRate: 10 };
const WATCHED_SHARE = 0.1;
const TIME_LIMIT = '1000d';

/** How the data is scaled down. */
interface Model {
  readonly partitions: number;
  readonly perPartition: number;
  /** What links and disks are charged for one stand-in. */
  readonly recordBytes: number;
  /** How many times more data there is than the stand-ins are charged for. */
  readonly growth: number;
  /** How long a node would take to receive its whole share of the stand-ins. */
  readonly shareMs: number;
}

function modelOf(parameters: MigrationParameters): Model {
  const { dataSize, copyBandwidth, link, disk, replicas } = parameters;
  const { nodes: from, to } = planOf(parameters);
  const nodes = Math.max(from, to);
  const chunkBytes = Math.min(parameters.chunkBytes, copyBandwidth / CHUNKS_PER_SECOND || Infinity);
  const areLarge = dataSize / parameters.partitions > MIN_PARTITION_RECORDS * chunkBytes;
  const enough = 2 ** Math.ceil(Math.log2(PARTITIONS_A_NODE * nodes));
  const partitions = Math.min(parameters.partitions, areLarge ? enough : Infinity);
  const partitionBytes = dataSize / partitions;
  const perPartition = Math.min(
    MAX_PARTITION_RECORDS,
    Math.max(MIN_PARTITION_RECORDS, STAND_INS / partitions),
    Math.ceil(partitionBytes / Math.min(chunkBytes, MIN_STAND_IN_BYTES)),
  );
  const recordBytes = Math.min(chunkBytes, partitionBytes / perPartition);
  const chargedBytes = partitions * perPartition * recordBytes;
  const slowest = Math.min(link, disk || Infinity, copyBandwidth || Infinity);
  const shareMs = (1000 * chargedBytes * replicas) / nodes / slowest;
  return { partitions, perPartition, recordBytes, growth: dataSize / chargedBytes, shareMs };
}

/**
 * If there are more chunks than stand-ins, two smaller sizes are run, and the time is read off the
 * line through both. That keeps fixed costs, such as the last handoff, from being multiplied.
 */
export async function sizeChange(parameters: MigrationParameters): Promise<Sample> {
  const model = modelOf(parameters);
  const run = await simulate(parameters, model);
  const runSeconds = run.figures.seconds.value;
  let seconds = runSeconds;
  if (model.growth > 1.001) {
    const halved = { ...model, perPartition: model.perPartition / 2, growth: model.growth * 2 };
    const half = await simulate(parameters, halved);
    seconds += (model.growth - 1) * 2 * (runSeconds - half.figures.seconds.value);
  }
  const { rate, records, seconds: time, byteRate, ...figures } = run.figures;
  const latencies = Object.entries(figures).filter(([name]) => !name.endsWith('.rate'));
  return {
    figures: {
      seconds: cost(time.label, 's', seconds, true),
      byteRate: { ...byteRate, value: figures.bytesMoved.value / seconds },
      ...Object.fromEntries(latencies),
    },
    nodes: run.nodes,
    timeline: run.timeline && stretched(run.timeline, runSeconds, seconds),
  };
}

async function simulate(parameters: MigrationParameters, model: Model): Promise<Sample> {
  const { link, disk, copyBandwidth, chunkBytes } = parameters;
  const { partitions, perPartition, recordBytes, growth, shareMs } = model;
  const plan = planOf({ ...parameters, partitions });
  const keys = evenKeys(partitions, perPartition);
  const shape = { records: keys.length, recordSize: 1, skew: 0, partitions };
  const data = new DataSet(shape, (id) => keys[id]);
  // With few copies at once, waiting for a map would leave the links idle.
  const gatheringMs = parameters.concurrentCopies < 16 ? 0 : shareMs / MAPS;
  const runtime = new VirtualRuntime({
    copiedRecordBytes: recordBytes,
    network: { bandwidth: link },
    storage: disk > 0 ? 'disk' : 'memory',
    disk: {
      bandwidth: disk || Infinity,
      coordinatorSync: Math.max(1, Math.min(gatheringMs, LONGEST_GATHERING_MS)),
    },
  });
  const probe = (name: keyof typeof PROBES): number =>
    Math.min(parameters[name], (1000 * PROBES[name]) / shareMs);
  const traffic = {
    readRate: probe('readRate'),
    writeRate: probe('writeRate'),
    scanRate: probe('scanRate'),
    watch: Math.max(100, WATCHED_SHARE * shareMs),
  };

  const work = async (scope: Scope): Promise<Sample> => {
    const cluster = await Cluster.start(runtime, plan);
    scope.defer(() => cluster.stop());
    const deployment = new ShardlabDeployment(cluster);
    await deployment.load(data);
    await deployment.holdings();
    const loads = (await cluster.admin.status()).nodes.flatMap(({ load }) => load ?? []);
    const rowBytes = sum(loads.map((l) => l.storedBytes)) / sum(loads.map((l) => l.records));
    // Nodes count the bytes that they really send, so their limits shrink as the records have.
    const shrunk = (bytes: number): number => Math.round((bytes * rowBytes) / recordBytes);
    const { least, most } = SETTINGS.chunkBytes;
    await cluster.configure({
      ...settingsOf(parameters),
      // Copying goes on meanwhile, so the delay must shrink as the copying has.
      rebuildDelayMs: Math.round(parameters.rebuildDelayMs / growth),
      copyBandwidth: Math.min(shrunk(copyBandwidth), SETTINGS.copyBandwidth.most),
      // A little under, or the shorter stand-ins would go two to a chunk.
      chunkBytes: Math.min(most, Math.max(least, shrunk(chunkBytes - recordBytes / 10))),
    });
    const scale = {
      stored: ({ records }: { records: number }): number => records * recordBytes * growth,
      copied: ({ copiedRecords }: { copiedRecords: number }): number =>
        copiedRecords * recordBytes * growth,
    };
    const subject = { system: 'shardlab', deployment, data, plan, scope, scale };
    const sample = await measureChange(subject, traffic);
    await data.verify('shardlab', deployment.scans['for await']);
    return sample;
  };
  return runtime.run(() => new Scope().within(work), { limit: TIME_LIMIT });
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

function stretched(timeline: Timeline, fromSeconds: number, toSeconds: number): Timeline {
  const at = (seconds: number): number => (seconds * toSeconds) / fromSeconds;
  return {
    seconds: timeline.seconds.map(at),
    series: timeline.series.filter(({ name }) => !name.endsWith('.rate')),
    phases: timeline.phases.map(({ name, from, to }) => ({ name, from: at(from), to: at(to) })),
  };
}
