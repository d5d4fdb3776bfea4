// One page of a Query or a Scan. It ends at a number of items examined, or at 1 MB of them, before
// its filter is applied.

import { rowEnd, rowValue, valueOffset } from '../../../../proto/encoding/rows.js';
import { clientCaller } from '../../../../proto/host/served.js';
import { holds } from '../expressions/evaluate.js';
import { project } from '../expressions/paths.js';
import { type Item, itemBytes } from '../items/values.js';
import type { PageRequest } from '../requests/page.js';
import type { Call } from '../server/gateway.js';
import { partOf } from '../tables/table.js';
import { consumedCapacity, readUnits, type Units } from '../tables/units.js';
import { MAX_PAGE_BYTES } from '../wire/limits.js';
import { keyBetween } from './key-between.js';
import { ItemsJson } from './row-json.js';
import type { Source } from './source.js';

/** A page of items that have all expired ends here, so that its work is bounded too. */
const MAX_EXPIRED = 1000;

export class Page {
  /** Its local index lacks attributes that it needs, so each entry comes with its record. */
  readonly fetches: boolean;
  /** Those that it has passed over, with just their keys. */
  readonly expired: Item[] = [];
  examined = 0;
  private readonly limit: number;
  /** A fault wants it empty. It first takes one item, to learn how far it may go. */
  private readonly isDueEmpty: boolean;
  private readonly projected: string[] | undefined;
  private readonly expires: boolean;
  /** Each record is an item of the page, as it is. */
  private readonly isPlain: boolean;
  private json: ItemsJson;
  private count = 0;
  /** Entries that DynamoDB's index would not have. */
  private unfit = 0;
  private bytes = 0;
  /** Of the index's entries, and of the table's items that were fetched for them. */
  private entryBytes = 0;
  private fetchedUnits = 0;
  private last: { readonly rows: Buffer; at: number } | undefined;
  /** Where it ends if it has been emptied. */
  private emptyUpTo: Item | undefined;

  constructor(
    private readonly call: Call,
    private readonly source: Source,
    private readonly asked: PageRequest,
  ) {
    const { table, index } = source;
    const { request, filter, paths } = asked;
    const faultLimit = call.gateway.host.pageLimit?.(clientCaller()) ?? Infinity;
    this.isDueEmpty = faultLimit === 0;
    this.limit = Math.min(request.Limit ?? Infinity, Math.max(faultLimit, 1));
    const projected = table.projected(index);
    const lacks = paths?.some(([name]) => !projected?.includes(name));
    this.projected = projected;
    this.fetches =
      !!projected && !index?.isGlobal && (lacks || request.Select === 'ALL_ATTRIBUTES');
    this.expires = call.expires(table);
    this.isPlain = !filter && !paths && !projected && !this.expires && request.Select !== 'COUNT';
    this.json = new ItemsJson(table.keys[0]);
  }

  /** How much of it is filled, from 0 to 1 or a little more. */
  get share(): number {
    return Math.max(
      this.examined / this.limit,
      this.bytes / MAX_PAGE_BYTES,
      this.expired.length / MAX_EXPIRED,
    );
  }

  get isFull(): boolean {
    return (
      this.examined >= this.limit ||
      this.bytes >= MAX_PAGE_BYTES ||
      this.expired.length >= MAX_EXPIRED
    );
  }

  /** The most that it can still take. Rows are larger than their items, and may have to be asked for twice. */
  get room(): { records: number; bytes: number } {
    return {
      // A long run of unfit entries is passed in ever larger steps.
      records: Math.min(this.limit - this.examined + this.unfit, MAX_PAGE_BYTES),
      bytes: 2 * (MAX_PAGE_BYTES - this.bytes),
    };
  }

  get units(): Units {
    const { index } = this.source;
    const read = readUnits(
      this.fetches ? this.entryBytes : this.bytes,
      this.asked.request.ConsistentRead,
    );
    return index ? { table: this.fetchedUnits, indexes: [[index.name, read]] } : { table: read };
  }

  /** Takes the next rows, or as many as it has room for. */
  take(rows: Buffer): void {
    const last = { rows, at: -1 };
    for (let at = 0; at < rows.length && !this.isFull; at = rowEnd(rows, at)) {
      if (this.source.isUnfit(rows, at)) {
        this.unfit++;
        continue;
      }
      const size = this.isPlain
        ? this.json.addRecord(rows, valueOffset(rows, at), rowEnd(rows, at))
        : 0;
      if (size > 0) {
        this.bytes += size;
        this.examined++;
        this.count++;
      } else if (!this.takeItem(this.source.table.itemOfValue(rowValue(rows, at)))) continue;
      last.at = at;
    }
    if (last.at >= 0) this.last = last;
  }

  /** If a fault wants it empty, it gives back its item, and ends short of that. */
  hollow(partitions: number): void {
    const start = this.asked.request.ExclusiveStartKey;
    const next = this.isDueEmpty && this.examined > 0 && this.lastKey();
    this.emptyUpTo = start && next ? keyBetween(this.source, partitions, start, next) : undefined;
    if (!this.emptyUpTo) return;
    this.examined = this.count = this.bytes = this.entryBytes = this.fetchedUnits = 0;
    this.json = new ItemsJson(this.source.table.keys[0]);
  }

  /** As JSON. */
  reply(): Buffer {
    const { table } = this.source;
    const { ReturnConsumedCapacity, Select } = this.asked.request;
    const rest = {
      Count: this.count,
      ScannedCount: this.examined,
      LastEvaluatedKey: this.isFull ? this.lastKey() : this.emptyUpTo,
      ConsumedCapacity: consumedCapacity(table, ReturnConsumedCapacity, [this.units]),
    };
    return Select === 'COUNT' ? Buffer.from(JSON.stringify(rest)) : this.json.finish(rest);
  }

  private lastKey(): Item | undefined {
    const { table, index } = this.source;
    const last = this.last && table.itemOfValue(rowValue(this.last.rows, this.last.at));
    return last && partOf(last, table.keyNames(index));
  }

  /** False for a record that is no item. */
  private takeItem(whole: Item | undefined): boolean {
    if (!whole) return false;
    const { table } = this.source;
    const { request, filter, paths } = this.asked;
    if (this.expires && table.hasExpired(whole, this.call.gateway.host.now())) {
      this.expired.push(partOf(whole, table.keyNames()));
      return true;
    }
    const entry = partOf(whole, this.projected);
    const item = this.fetches ? whole : entry;
    const size = itemBytes(item);
    this.examined++;
    this.bytes += size;
    if (this.fetches) {
      this.entryBytes += itemBytes(entry);
      this.fetchedUnits += readUnits(size, request.ConsistentRead);
    }
    if (filter && !holds(filter, item)) return true;
    this.count++;
    if (request.Select === 'COUNT') return true;
    this.json.add(
      paths ? project(item, paths) : request.Select === 'ALL_ATTRIBUTES' ? item : entry,
    );
    return true;
  }
}
