import { ShardlabError } from '../../../proto/errors.js';
import type { Client } from '../../client/client.js';
import type { Strategy } from '../../client/scan-options.js';
import { loadStandardRecords } from '../../transfer/load.js';
import type { ScanRow } from './view.js';

const SET = 'sample';
/** What a checked scan loads if nothing has been. */
const DEFAULT_RECORDS = 20_000;
const MAX_SCANS = 4;

/** The set that the page's buttons load, and the scans that are checked against its keys. */
export class SampleData {
  /** The set holds the keys from 0 up to this. */
  loaded = 0;
  private loading: Promise<void> | undefined;
  private readonly scans = new Set<{ row(): ScanRow; stop: AbortController }>();

  constructor(
    private readonly client: Client,
    private readonly ended: (row: ScanRow) => void,
  ) {}

  get isLoading(): boolean {
    return this.loading !== undefined;
  }

  running(): ScanRow[] {
    return [...this.scans].map((scan) => scan.row());
  }

  async load(records: number): Promise<void> {
    if (this.loading) throw new ShardlabError('FORBIDDEN', 'A load is under way. Wait for it.');
    this.loading = loadStandardRecords(this.client, SET, records)
      .then(() => {
        this.loaded = Math.max(this.loaded, records);
      })
      .finally(() => {
        this.loading = undefined;
      });
    await this.loading;
  }

  /** Resolves once the scan has begun. It is slowed to last `seconds`, unless that is 0. */
  async startScan(strategy: Strategy, seconds: number): Promise<void> {
    await (this.loading ?? (this.loaded === 0 && this.load(DEFAULT_RECORDS)));
    if (this.scans.size >= MAX_SCANS) {
      throw new ShardlabError('FORBIDDEN', `${MAX_SCANS} checked scans are running. Stop one.`);
    }
    void this.check(strategy, seconds > 0 ? this.loaded / seconds : undefined);
  }

  stopScan(id: string): void {
    for (const scan of this.scans) if (scan.row().id === id) scan.stop.abort();
  }

  private async check(strategy: Strategy, rps: number | undefined): Promise<void> {
    const expected = this.loaded;
    const seen = new Uint8Array(expected);
    const check = { strategy, expected, duplicates: 0, outstanding: expected };
    const stop = new AbortController();
    const scan = this.client.scan(SET, { strategy, rps, signal: stop.signal });
    const entry = { row: (): ScanRow => ({ ...scan.report(), check: { ...check } }), stop };
    let failure: string | undefined;
    this.scans.add(entry);
    try {
      for await (const batch of scan.batches()) {
        for (const { key } of batch) {
          // Any other record was written by someone else, or after the scan began.
          if (typeof key !== 'number' || !(key in seen)) continue;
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
