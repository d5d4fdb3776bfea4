import { MAX_JOB_BYTES } from '../../../../proto/base/limits.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { DIGEST_BYTES, partitionOf, scanPrefix } from '../../../../proto/encoding/keys.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import { type Target, targetOf } from '../node/sets.js';
import { ByteReader } from '../wire/byte-reader.js';
import { encodeMessage, FIELD, FLAG, type Message, numberField } from '../wire/messages.js';
import { badRequest, unsupported } from '../wire/results.js';
import type { Server } from './exchange.js';
import { withIndex } from './indexes.js';
import { checkServed } from './served-sets.js';

/** What differs between the nodes and the rounds of one scan. */
const OF_THIS_CALL: readonly number[] = [
  FIELD.TASK_ID,
  FIELD.SOCKET_TIMEOUT,
  FIELD.RATE,
  FIELD.PARTITIONS,
  FIELD.RESUME_DIGESTS,
  FIELD.INDEX_VALUES,
  FIELD.MAX_RECORDS,
];

/** What scans, queries and background jobs have in common. */
export interface ScanRequest extends Target {
  readonly message: Message;
  /** In decimal. */
  readonly taskId: string;
  /** For this node. 0 for no limit. */
  readonly rps: number;
  /** The message that primaries are sent. */
  readonly query: Buffer;
}

export interface Position {
  readonly partition: number;
  /** A digest, or nothing. */
  readonly after: Buffer;
}

export function scanRequestOf(server: Server, given: Message): ScanRequest {
  const target = targetOf(given);
  scanPrefix(target.namespace, target.set); // Refuses a bad name.
  checkServed(server, target);
  checkKind(given);
  const message = withIndex(server.map.catalog, given);
  const fields = new Map([...message.fields].filter(([field]) => !OF_THIS_CALL.includes(field)));
  const query = encodeMessage({ ...message, timeoutMs: 0, fields });
  if (query.length > MAX_JOB_BYTES)
    throw badRequest(`A scan's filter and arguments may have ${MAX_JOB_BYTES / 1024} KiB.`);
  const [taskId, rps] = [FIELD.TASK_ID, FIELD.RATE].map((field) => numberField(message, field));
  return { ...target, message, query, taskId: String(taskId), rps: Number(rps) };
}

/** Refuses what a real node lets only some kinds of query have. */
function checkKind({ flags, fields }: Message): void {
  const isJob = (flags & FLAG.WRITE) !== 0;
  const isAggregation = !isJob && fields.has(FIELD.MODULE);
  if (flags & FLAG.SHORT_QUERY && (isJob || isAggregation))
    throw badRequest('A job or an aggregation cannot be a short query.');
  if (isAggregation && fields.has(FIELD.FILTER))
    throw unsupported('filter expressions in an aggregation, and neither has Aerospike');
}

/** A message that names no partitions, as an aggregation's, means those that this node leads. */
export function positionsOf({ fields }: Message, map: PartitionMap, node: string): Position[] {
  const [ids, digests] = [FIELD.PARTITIONS, FIELD.RESUME_DIGESTS].map(
    (field) => new ByteReader(fields.get(field) ?? NO_BYTES),
  );
  if (ids.left + digests.left === 0) {
    const led = [...map.assignments.keys()].filter(
      (partition) => map.nodeOf(map.assignments[partition].primary)?.id === node,
    );
    return led.map((partition) => ({ partition, after: NO_BYTES }));
  }
  const positions = new Map<number, Position>();
  const add = (partition: number, after: Buffer): void => {
    if (partition >= map.partitions || positions.has(partition))
      throw badRequest(`Partition ${partition} does not exist, or is named twice.`);
    positions.set(partition, { partition, after });
  };
  while (ids.left > 0) add(ids.take(2).readUInt16LE(), NO_BYTES);
  while (digests.left > 0) {
    const digest = digests.take(DIGEST_BYTES);
    add(partitionOf(digest, map.partitions), digest);
  }
  return [...positions.values()].sort((one, other) => one.partition - other.partition);
}
