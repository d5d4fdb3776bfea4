// What a cluster of ours shows once the workloads have ended.

import { ShardlabError } from '../../../proto/base/errors.js';
import { formatPartitions } from '../../../proto/base/partition-list.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import { sleep } from '../../../proto/host/time.js';
import type { CopySummary, FinalState } from '../../check/history/history.js';
import type { ScanRecorder } from '../../check/history/scan-recorder.js';
import type { Client } from '../../client/client.js';
import type { Cluster } from '../../cluster/cluster.js';
import type { CopyDigest } from '../../runtime/copy-digests.js';
import type { Placement } from '../system.js';

/** How long a read may make no progress, or the map no change, before it counts as stuck. */
export const TIMEOUT_MS = 60_000;
const RETRY_DELAY_MS = 250;
/** A write in doubt may still be on its way from the backups to the primary's own store. */
const COMPARISONS = 8;
/** A run shows no more violations of one kind. */
const DETAILED_PARTITIONS = 5;
const PROBE_SET = new SetName('test', 'shardlab-probe');
const MAX_SETTLE_ROUNDS = 60;

/** Waits for the cluster to settle, for as long as migrations keep ending. */
export async function settle(cluster: Cluster): Promise<Pick<FinalState, 'settled' | 'lost'>> {
  let fewestMigrations = Number.POSITIVE_INFINITY;
  for (let round = 0; ; round++) {
    const failure = await failureOf(cluster.settled({ timeout: TIMEOUT_MS }));
    if (!failure) return { settled: { ok: true }, lost: [] };
    if (failure.code === 'PARTITION_LOST') return settleAroundLoss(cluster);
    const status = await cluster.admin.status().catch(() => undefined);
    if (status && status.migrations < fewestMigrations && round < MAX_SETTLE_ROUNDS) {
      fewestMigrations = status.migrations;
      if (status.migrations > 0) continue;
    }
    const { message: detail, partitions } = failure;
    return { settled: { ok: false, detail, partitions }, lost: status?.lost };
  }
}

async function settleAroundLoss(cluster: Cluster): Promise<Pick<FinalState, 'settled' | 'lost'>> {
  const failure = await failureOf(
    cluster.admin.until(
      ({ migrations, underReplicated, unavailable }) =>
        migrations + underReplicated + unavailable.length === 0,
      TIMEOUT_MS,
    ),
  );
  const { lost } = await cluster.admin.status();
  return { settled: { ok: !failure, detail: failure?.message }, lost };
}

export async function readBack(
  inspector: Client,
  set: string,
  recording: ScanRecorder,
): Promise<void> {
  try {
    for await (const batch of inspector.scan(set, { timeout: TIMEOUT_MS, wait: true }).batches()) {
      for (const record of batch) recording.delivered(record);
    }
    recording.finished();
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    recording.failed(error);
  }
}

export async function compareCopies(
  cluster: Cluster,
  map: Placement,
  lost: readonly number[],
  copiesOn: (node: string, detailed: readonly number[]) => Promise<CopyDigest[]>,
): Promise<CopySummary[]> {
  let differing: number[] = [];
  let [attempts, batchesBefore] = [0, 0];
  for (let waitedMs = 0; ; waitedMs += RETRY_DELAY_MS) {
    const held = new Map<string, CopyDigest>();
    for (const { id, state } of cluster.processes()) {
      if (id === 'coordinator' || state !== 'running') continue;
      for (const copy of await copiesOn(id, differing)) held.set(`${id} ${copy.partition}`, copy);
    }
    const partitions = map.assignments
      .filter(({ partition }) => !lost.includes(partition))
      .map(({ partition, inSync }) =>
        inSync.map(map.nameOf).map((node) => ({
          node,
          ...(held.get(`${node} ${partition}`) ?? {
            partition,
            checksum: 'none (no complete copy)',
          }),
        })),
      );
    const isEqual = (copies: CopySummary[]): boolean =>
      copies.every((copy) => copy.checksum === copies[0].checksum);
    differing = partitions
      .flatMap((copies) => (isEqual(copies) ? [] : copies[0].partition))
      .slice(0, DETAILED_PARTITIONS);
    const agree = partitions.every(
      (copies) => copies.length >= cluster.shape.replicas && isEqual(copies),
    );
    // A sweep of expired records may take many batches, with one always on its way. Copies that
    // stand at the same batch, or that stand still, have no such excuse.
    const batches = [...held.values()].reduce((sum, { seq = 0 }) => sum + seq, 0);
    const isBetweenBatches = (copies: (CopySummary & { seq?: number })[]): boolean =>
      copies.every((copy) => isEqual(copies.filter(({ seq }) => seq === copy.seq)));
    if (batches <= batchesBefore || !partitions.every(isBetweenBatches)) attempts++;
    batchesBefore = batches;
    if (agree || attempts === COMPARISONS || waitedMs >= TIMEOUT_MS) return partitions.flat();
    await sleep(cluster.runtime.host, RETRY_DELAY_MS);
  }
}

export async function probePartitions(
  cluster: Cluster,
  timeoutMs: number,
  lost: readonly number[] = [],
): Promise<string[]> {
  const { partitions } = cluster.shape;
  const keys = new Map<number, number>();
  for (let key = 0; keys.size < partitions; key++) {
    keys.set(partitionOf(PROBE_SET.digest(key), partitions), key);
  }
  for (const partition of lost) keys.delete(partition);
  const client = cluster.client({ timeout: timeoutMs });
  const set = PROBE_SET.toString();
  const probe = async (what: string, ask: (key: number) => Promise<unknown>): Promise<string[]> => {
    const refused: number[] = [];
    await Promise.all(
      [...keys].map(async ([partition, key]) => {
        if (await failureOf(ask(key))) refused.push(partition);
      }),
    );
    refused.sort((one, other) => one - other);
    return refused.length === 0 ? [] : [`${what} each of partitions ${formatPartitions(refused)}`];
  };
  const writes = await probe('a write to', (key) => client.put(set, key, { key }));
  return writes.length > 0 ? writes : probe('a read of', (key) => client.get(set, key));
}

async function failureOf(work: Promise<unknown>): Promise<ShardlabError | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof ShardlabError) return error;
    throw error;
  }
}

export async function isStored(
  inspector: Client,
  set: string,
  key: Key,
  sortKey?: SortKey,
): Promise<boolean> {
  let isFound = false;
  await failureOf(
    inspector.get(set, key, { sortKey }).then((record) => {
      isFound = record !== undefined;
    }),
  );
  return isFound;
}
