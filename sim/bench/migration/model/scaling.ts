import { CHUNKS_PER_SECOND } from '../../../../nodes/replication/copy-budget.js';
import { planOf } from '../plan.js';
import type { Question } from './question.js';

const STAND_INS = 16_384;
const MIN_PARTITION_RECORDS = 8;
const MAX_PARTITION_RECORDS = 32;
const MIN_STAND_IN_BYTES = 200;
/** Each write of a probe leaves a row that is copied too. Beside this much, those count for little. */
const REAL_BYTES = 8e6;
/** Large partitions are run as fewer, larger ones. With this many, nodes still differ by under 2%. */
const PARTITIONS_A_NODE = 64;
/** What merging partitions and extrapolating may change, as a share of a figure. */
export const RESOLUTION = 0.05;

/** How the data is scaled down to a few small records, which stand in for it. */
export interface Scaling {
  readonly partitions: number;
  readonly perPartition: number;
  /** What CPUs, links and disks are charged for one stand-in. */
  readonly standInBytes: number;
  /** About what one really takes. */
  readonly rowBytes: number;
  /** How many times more data there is than the stand-ins are charged for. */
  readonly growth: number;
  /** How long a node would take to receive its whole share of the stand-ins. */
  readonly shareMs: number;
}

export function scalingOf(question: Question): Scaling {
  const { dataSize, recordSize, copyBandwidth, link, disk, replicas } = question;
  const { nodes: from, to } = planOf(question);
  const nodes = Math.max(from, to);
  const chunkBytes = Math.min(question.chunkBytes, copyBandwidth / CHUNKS_PER_SECOND || Infinity);
  const areLarge = dataSize / question.partitions > MIN_PARTITION_RECORDS * chunkBytes;
  const enough = 2 ** Math.ceil(Math.log2(PARTITIONS_A_NODE * nodes));
  const partitions = Math.min(question.partitions, areLarge ? enough : Infinity);
  const partitionBytes = dataSize / partitions;
  const perPartition = Math.min(
    MAX_PARTITION_RECORDS,
    Math.max(MIN_PARTITION_RECORDS, STAND_INS / partitions),
    Math.ceil(partitionBytes / Math.min(chunkBytes, MIN_STAND_IN_BYTES)),
  );
  const standInBytes = Math.min(chunkBytes, partitionBytes / perPartition);
  const chargedBytes = partitions * perPartition * standInBytes;
  const cpu = (1000 * recordSize) / Math.max(question.sendCost, question.receiveCost);
  const sendersEach = to > from ? Math.max(1, from / (to - from)) : 1;
  const slowest = Math.min(link, cpu, disk || Infinity, sendersEach * copyBandwidth || Infinity);
  const shareMs = (1000 * chargedBytes * replicas) / nodes / slowest;
  const rowBytes = Math.min(standInBytes, REAL_BYTES / (partitions * perPartition));
  return {
    partitions,
    perPartition,
    standInBytes,
    rowBytes,
    growth: dataSize / chargedBytes,
    shareMs,
  };
}
