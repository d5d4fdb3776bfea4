// The fault "stale-reads". While it holds, each write brings back the record that it replaced, and
// eventually consistent reads see that for a while, as if from a replica that lags.

import type { Host } from '../../../../proto/host/host.js';
import { durationMs } from '../../../../proto/host/time.js';
import type { Table } from '../tables/table.js';
import type { ActiveFaults } from './active-faults.js';

/** Past this the oldest are forgotten early, and their reads are fresh. */
const MAX_BYTES = 64 * 1024 * 1024;
const VERSION_BYTES = 256;

export interface OlderVersion {
  readonly rowKey: Buffer;
  /** Of the record's row. Empty if there was none. */
  readonly value: Buffer;
}

interface Kept extends OlderVersion {
  readonly shelf: string;
  readonly untilMs: number;
}

export class OlderVersions {
  /** Both in the order in which they were replaced. */
  private readonly all = new Set<Kept>();
  private readonly byShelf = new Map<string, Set<Kept>>();
  private bytes = 0;

  constructor(
    private readonly host: Host,
    private readonly faults: ActiveFaults,
  ) {}

  areKept(table: Table): boolean {
    return this.faults.find('stale-reads', table.name) !== undefined;
  }

  keep(table: Table, partition: number, version: OlderVersion): void {
    const fault = this.faults.find('stale-reads', table.name);
    if (!fault) return;
    const now = this.host.elapsed();
    const shelf = `${fault.id}/${table.definition.id}/${partition}`;
    const kept = { ...version, shelf, untilMs: now + durationMs(fault.by) };
    this.all.add(kept);
    this.byShelf.set(shelf, (this.byShelf.get(shelf) ?? new Set()).add(kept));
    this.bytes += bytesOf(kept);
    for (const oldest of this.all) {
      if (oldest.untilMs > now && this.bytes <= MAX_BYTES) break;
      this.forget(oldest);
    }
  }

  /** For each record of a partition that was written lately, what it was before that. */
  of(table: Table, partition: number): OlderVersion[] {
    const fault = this.all.size > 0 && this.faults.find('stale-reads', table.name);
    const shelf = fault && this.byShelf.get(`${fault.id}/${table.definition.id}/${partition}`);
    if (!shelf) return [];
    const now = this.host.elapsed();
    const recent = [...shelf].filter(({ untilMs }) => untilMs > now).reverse();
    return [...new Map(recent.map((kept) => [kept.rowKey.toString('latin1'), kept])).values()];
  }

  private forget(kept: Kept): void {
    const shelf = this.byShelf.get(kept.shelf);
    shelf?.delete(kept);
    if (shelf?.size === 0) this.byShelf.delete(kept.shelf);
    this.all.delete(kept);
    this.bytes -= bytesOf(kept);
  }
}

function bytesOf({ rowKey, value }: OlderVersion): number {
  return VERSION_BYTES + rowKey.length + value.length;
}
