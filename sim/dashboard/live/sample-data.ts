import { setTimeout } from 'node:timers/promises';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { PartitionMap } from '../../../proto/model/partition-map.js';
import type { Client } from '../../client/client.js';
import type { Strategy } from '../../client/scan/scan-options.js';
import { loadStandardRecords } from '../../transfer/load.js';
import { ownSets } from './own-sets.js';
import { SampleKeys } from './sample-keys.js';
import type { ScanRow } from './view.js';

/** What a checked scan loads if nothing has been. */
const DEFAULT_RECORDS = 20_000;
const MAX_SCANS = 4;
/** The pace of a scan that waits for a node to join. It is as good as still, and stays alive. */
const CRAWL_RPS = 10;
const FULL_RPS = 10_000_000;
const BEGIN_POLL_MS = 20;

/** Makes a node join, for a comparison. */
export interface Joiner {
  /** Resolves to its id once it has its share of the partitions. */
  join(): Promise<string>;
  leave(node: string): Promise<unknown>;
}

interface CheckedScan {
  row(): ScanRow;
  readonly stop: AbortController;
  /** Lets a crawling scan go at its pace, now that this node has joined. */
  release(joined: string, rps: number): void;
  readonly ended: Promise<void>;
}

/** The set that the page's buttons load, and the scans that are checked against its keys. */
export class SampleData {
  readonly keys = new SampleKeys();
  /** The catalog's version when it was last looked at for truncations. */
  private catalogVersion = 0;
  private loading: Promise<unknown> | undefined;
  private readonly scans = new Set<CheckedScan>();

  constructor(
    private readonly client: Client,
    private readonly map: PartitionMap,
    private readonly ended: (row: ScanRow) => void,
    private readonly explain: (error: ShardlabError) => string,
  ) {}

  /** Empty until the coordinator has been heard. */
  get set(): string {
    return this.map.clusterId && ownSets(this.map.clusterId).sample;
  }

  get isLoading(): boolean {
    return this.loading !== undefined;
  }

  running(): ScanRow[] {
    return [...this.scans].map((scan) => scan.row());
  }

  /** Forgets the keys if the map has brought a truncation of the set. */
  noticeTruncations(): void {
    const { truncations, version } = this.map.catalog;
    const isTruncated = truncations.some(
      ({ id, namespace, set }) =>
        id > this.catalogVersion &&
        (set ? this.set === `${namespace}.${set}` : this.set.startsWith(`${namespace}.`)),
    );
    if (isTruncated) this.keys.clear();
    this.catalogVersion = version;
  }

  async load(records: number): Promise<void> {
    if (this.loading) throw new ShardlabError('FORBIDDEN', 'A load is under way. Wait for it.');
    const { set, keys, map } = this;
    if (!set) throw new ShardlabError('UNREACHABLE', 'The coordinator has yet to answer.');
    let noted = 0;
    const onWritten = (written: number): void => {
      keys.add(set, map.partitions, noted, written);
      noted = written;
    };
    this.loading = loadStandardRecords(this.client, set, records, {
      ttl: 'never',
      onWritten,
    }).finally(() => {
      this.loading = undefined;
    });
    await this.loading;
  }

  /** Resolves once the scan has begun. It is slowed to last `seconds`, unless that is 0. */
  async startScan(strategy: Strategy, seconds: number): Promise<void> {
    await this.prepare(1);
    this.check(strategy, seconds > 0 ? this.keys.held / seconds : undefined);
  }

  /**
   * Runs a per-partition and a per-node scan through one join. They crawl until the new node has its
   * partitions, so the per-node scan, which never asks that node, misses records at any pace.
   */
  async compare(seconds: number, joiner: Joiner): Promise<void> {
    await this.prepare(2);
    const scans = [this.check('per-partition', CRAWL_RPS), this.check('per-node', CRAWL_RPS)];
    let node: string;
    try {
      // A scan learns of the nodes only when it begins.
      const isWaiting = ({ row, stop }: CheckedScan): boolean =>
        row().state === 'planning' && !stop.signal.aborted;
      while (scans.some(isWaiting)) await setTimeout(BEGIN_POLL_MS);
      node = await joiner.join();
    } catch (error) {
      for (const { stop } of scans) stop.abort();
      throw error;
    }
    for (const scan of scans) scan.release(node, seconds > 0 ? this.keys.held / seconds : FULL_RPS);
    // If it cannot leave, the Nodes panel shows that it stays.
    void Promise.all(scans.map(({ ended }) => ended)).then(() =>
      joiner.leave(node).catch(() => {}),
    );
  }

  private async prepare(scans: number): Promise<void> {
    await (this.loading ?? (this.keys.held === 0 && this.load(DEFAULT_RECORDS)));
    if (this.scans.size + scans > MAX_SCANS)
      throw new ShardlabError(
        'FORBIDDEN',
        `At most ${MAX_SCANS} checked scans run at once. Stop one.`,
      );
  }

  stopScan(id: string): void {
    for (const scan of this.scans) if (scan.row().id === id) scan.stop.abort();
  }

  private check(strategy: Strategy, rps: number | undefined): CheckedScan {
    const expected = this.keys.held;
    const isExpected = this.keys.isHeld.slice();
    const seen = new Uint8Array(isExpected.length);
    const check = {
      strategy,
      expected,
      duplicates: 0,
      outstanding: expected,
      joined: undefined as string | undefined,
    };
    const stop = new AbortController();
    const scan = this.client.scan(this.set, { strategy, rps, signal: stop.signal });
    const read = async (): Promise<void> => {
      let failure: string | undefined;
      try {
        for await (const batch of scan.batches()) {
          for (const { key } of batch) {
            // Any other record was written by someone else, or after the scan began.
            if (typeof key !== 'number' || !isExpected[key]) continue;
            if (seen[key]) check.duplicates++;
            else check.outstanding--;
            seen[key] = 1;
          }
        }
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        if (!stop.signal.aborted) failure = this.explain(error);
      }
      this.scans.delete(entry);
      this.ended({ ...scan.report(), check: { ...check, failure } });
    };
    const entry: CheckedScan = {
      row: () => ({ ...scan.report(), check: { ...check } }),
      stop,
      release: (joined, rps) => {
        check.joined = joined;
        if (this.scans.has(entry)) scan.set({ rps });
      },
      ended: read(),
    };
    this.scans.add(entry);
    return entry;
  }
}
