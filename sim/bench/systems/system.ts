import { sum } from 'simple-statistics';
import type { Bins } from '../../../proto/encoding/values.js';
import type { Host } from '../../../proto/host/host.js';
import { type BenchRecord, type DataSet, type ScanAll, wrongData } from '../data-set.js';
import type { SystemName } from '../result.js';
import type { Scope } from '../scope.js';

export const PAGE_RECORDS = 100;
const COUNT_TIMEOUT_MS = 10_000;
const RECOUNT_MS = 100;

export type Clock = Pick<Host, 'elapsed' | 'after'>;
export type Failure = 'kill' | 'pause';

export interface Shape {
  readonly nodes: number;
  readonly replicas: number;
  readonly partitions: number;
  /** Where Shardlab keeps data. A peer keeps it in memory. */
  readonly storage?: 'memory' | 'disk';
}

/** Shardlab, or a peer. */
export interface System {
  readonly name: SystemName;
  readonly version: string;
  /** The names of its ways to load, the fastest last. */
  readonly loadMethods: readonly string[];
  /** Resolves once all of it serves. With `willFail`, a peer gets its short failure timeout. */
  start(shape: Shape, scope: Scope, options?: { willFail?: boolean }): Promise<Deployment>;
}

/** Makes a change whose processes already run, and resolves once the cluster has settled. */
export type Change = () => Promise<void>;

/** A running cluster of one system, with a client in this process. */
export interface Deployment {
  readonly clock: Clock;
  /** By the name of the method, the fastest first. */
  readonly scans: Readonly<Record<string, ScanAll>>;
  /** How it moves data, where it has a name for that. */
  readonly moveMethod?: string;
  /** Of every server process that runs, by name. */
  pids(): Map<string, number>;
  /** The records that each server process holds, by name. */
  holdings(): Promise<Map<string, number>>;
  /** Resolves once every copy has them. By the fastest method, unless one is named. */
  load(data: DataSet, method?: string): Promise<void>;
  get(key: number): Promise<Bins | undefined>;
  put(record: BenchRecord): Promise<unknown>;
  /** Reads the next page of an endless scan, and resolves to the number of its records. */
  scanPage(): Promise<number>;
  prepareGrowth(nodes: number): Promise<Change>;
  prepareShrinkage(nodes: number): Promise<Change>;
  /** Kills or freezes one node. */
  fail(failure: Failure): Promise<void>;
  /** As `put`, but it gets through a failover as soon as any client could. */
  putThroughFailover(record: BenchRecord): Promise<unknown>;
  /** Readies a new node to take the place of one that will have failed by then. */
  prepareReplacement(): Promise<Change>;
}

/** Checks every record through the deployment's fastest scan. */
export function verify(system: System, deployment: Deployment, data: DataSet): Promise<void> {
  return data.verify(system.name, Object.values(deployment.scans)[0]);
}

/**
 * The holdings, once they add up to `copies`. A scan reads one copy of each record, so only this
 * shows that a system has made the others. The counts may lag, so it asks again before it throws.
 */
export async function countCopies(
  system: string,
  deployment: Pick<Deployment, 'clock' | 'holdings'>,
  copies: number,
): Promise<Map<string, number>> {
  const { clock } = deployment;
  const deadlineMs = clock.elapsed() + COUNT_TIMEOUT_MS;
  for (;;) {
    const holdings = await deployment.holdings();
    const held = sum([...holdings.values()]);
    if (held === copies) return holdings;
    if (clock.elapsed() > deadlineMs)
      throw wrongData(system, `its servers hold ${held} copies of records, and not ${copies}`);
    await new Promise<void>((resolve) => clock.after(RECOUNT_MS, resolve));
  }
}

/** Gives the items to `width` workers, each of which takes the next as soon as it is free. */
export async function inParallel<Item>(
  width: number,
  items: IterableIterator<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const worker = async (): Promise<void> => {
    for (const item of items) await work(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
}
