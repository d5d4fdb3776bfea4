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

/** The set that the page's buttons load, and the scans that are checked against its keys. */
export class SampleData {
  readonly keys = new SampleKeys();
  /** The catalog's version when it was last looked at for truncations. */
  private catalogVersion = 0;
  private loading: Promise<unknown> | undefined;
  private readonly scans = new Set<{ row(): ScanRow; stop: AbortController }>();

  constructor(
    private readonly client: Client,
    private readonly map: PartitionMap,
    private readonly ended: (row: ScanRow) => void,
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
    await (this.loading ?? (this.keys.held === 0 && this.load(DEFAULT_RECORDS)));
    if (this.scans.size >= MAX_SCANS) {
      throw new ShardlabError('FORBIDDEN', `${MAX_SCANS} checked scans are running. Stop one.`);
    }
    void this.check(strategy, seconds > 0 ? this.keys.held / seconds : undefined);
  }

  stopScan(id: string): void {
    for (const scan of this.scans) if (scan.row().id === id) scan.stop.abort();
  }

  private async check(strategy: Strategy, rps: number | undefined): Promise<void> {
    const expected = this.keys.held;
    const isExpected = this.keys.isHeld.slice();
    const seen = new Uint8Array(isExpected.length);
    const check = { strategy, expected, duplicates: 0, outstanding: expected };
    const stop = new AbortController();
    const scan = this.client.scan(this.set, { strategy, rps, signal: stop.signal });
    const entry = { row: (): ScanRow => ({ ...scan.report(), check: { ...check } }), stop };
    let failure: string | undefined;
    this.scans.add(entry);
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
      if (!stop.signal.aborted) failure = error.message;
    }
    this.scans.delete(entry);
    this.ended({ ...scan.report(), check: { ...check, failure } });
  }
}
