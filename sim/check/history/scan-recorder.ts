import { ShardlabError } from '../../../proto/base/errors.js';
import type { Key } from '../../../proto/encoding/keys.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { History, ScanHistory, ScanMark, Seen } from './history.js';
import type { Moment } from './moment.js';
import { sameBins } from './same-bins.js';
import { isNamespace } from './targets.js';

/** What these recorders need of the `Recorder` that made them. */
export interface Ledger {
  readonly history: History;
  nowMs(): number;
  nextOrder(): number;
  moment(): Moment;
  recordIndex(set: string, key: Key, sortKey?: SortKey): number;
}

export type ScanTraits = Partial<Pick<ScanHistory, 'final' | 'pushdown' | 'clockMs'>>;

/** Records one scan, across every resumption from its cursors. */
export class ScanRecorder {
  private readonly scan: ScanHistory;

  constructor(
    private readonly ledger: Ledger,
    name: string,
    set: string,
    { final = false, pushdown, clockMs }: ScanTraits,
  ) {
    this.scan = {
      name,
      set,
      pushdown,
      final,
      started: ledger.moment(),
      clockMs,
      deliveries: {
        record: [],
        generation: [],
        bins: [],
        lastUpdateMs: [],
        expiryMs: [],
        order: [],
        atMs: [],
      },
      marks: [],
      ids: [],
      stretches: [],
      failures: [],
      end: undefined,
    };
    ledger.history.scans.push(this.scan);
  }

  delivered(seen: Seen & { readonly key: Key } & Partial<StoredRecord>): void {
    const { key, generation, bins } = seen;
    const { deliveries, set: target } = this.scan;
    const set = isNamespace(target) ? `${seen.namespace}.${seen.set}` : target;
    const record = this.ledger.recordIndex(set, key, seen.sortKey);
    const { loaded } = this.ledger.history.records[record];
    deliveries.record.push(record);
    deliveries.generation.push(generation);
    // Sharing equal bins keeps the data in memory once, however often it is scanned.
    deliveries.bins.push(loaded && sameBins(loaded.bins, bins) ? loaded.bins : bins);
    deliveries.lastUpdateMs.push(seen.lastUpdate?.getTime());
    deliveries.expiryMs.push(seen.expiry?.getTime() ?? 0);
    deliveries.order.push(this.ledger.nextOrder());
    deliveries.atMs.push(this.ledger.nowMs());
  }

  /** Names one of the library's scans, so that a story can show its retries. */
  opened(scan: string): void {
    this.scan.ids.push(scan);
  }

  /** Call this before iterating each of the library's scans, if it is throttled. */
  throttled(scan: string, rps: number): void {
    const deliveries = this.scan.deliveries.record.length;
    this.scan.stretches.push({ ...this.ledger.moment(), scan, rps, deliveries });
  }

  /** The consumer saved a cursor that resumes after the last delivery. */
  saved(): void {
    this.mark('saved');
  }

  /** The consumer crashed. It goes on from its last saved cursor, or else from the start. */
  crashed(): void {
    this.mark('crashed');
  }

  /** The scan said that it had delivered everything. */
  finished(): void {
    this.scan.end = { ...this.ledger.moment(), status: 'finished' };
  }

  /** The consumer left early on purpose. */
  stopped(): void {
    this.scan.end = { ...this.ledger.moment(), status: 'stopped' };
  }

  /** The scan threw. If it is resumed from the error's cursor, go on recording here. */
  failed(error: unknown): void {
    const known = error instanceof ShardlabError ? error : undefined;
    this.scan.end = {
      ...this.ledger.moment(),
      status: 'failed',
      code: known?.code ?? 'INTERNAL',
      message: error instanceof Error ? error.message : String(error),
      partitions: known?.partitions ?? [],
    };
    this.scan.failures.push(this.scan.end);
  }

  private mark(type: ScanMark['type']): void {
    const deliveries = this.scan.deliveries.record.length;
    this.scan.marks.push({ type, deliveries, ...this.ledger.moment() });
  }
}
