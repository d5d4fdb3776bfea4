import { badInput } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import { type Key, SetName } from '../../proto/encoding/keys.js';
import { RecordReader, type StoredRecord } from '../../proto/encoding/record-reader.js';
import { encodeSortKey, type SortKey } from '../../proto/encoding/sort-keys.js';
import type { Bins, BinsInput, BinsLike } from '../../proto/encoding/values.js';
import type { Host } from '../../proto/host/host.js';
import { type Duration, durationMs } from '../../proto/host/time.js';
import { type BinOperation, packOperations } from '../../proto/model/operations.js';
import { tableOf } from '../../proto/model/set-definitions.js';
import { wholeNumber } from '../../proto/model/settings.js';
import { TTL_KEEP, TTL_NEVER, type Ttl, ttlSeconds } from '../../proto/model/ttl.js';
import { Admin } from './admin/admin.js';
import type { IndexAdmin, IndexWaitOptions, TableDescription } from './admin/index-admin.js';
import { Jobs } from './admin/jobs.js';
import { UdfClient } from './admin/udf-client.js';
import { checkOptionNames } from './option-names.js';
import { type CallOptions, Routing } from './routing.js';
import { type Page, type PageOptions, readPage } from './scan/page.js';
import { type PoolChoice, poolOf } from './scan/pools/executor-pools.js';
import { Gets } from './scan/pools/gets.js';
import { Scan } from './scan/scan.js';
import type { QueryOptions, ScanOptions, ScanTarget } from './scan/scan-options.js';
import { BulkWriter } from './writes/bulk-writer.js';
import { packRecord, packRecords, type RecordInput } from './writes/packing.js';
import { checkPuts, mayRefuse, type PutCheck, putCheckOf } from './writes/put-check.js';

const DEFAULT_TIMEOUT_MS = 10_000;
const WRITE_OPTIONS = ['timeout', 'signal', 'ttl', 'generation', 'sortKey'];
const READ_OPTIONS = ['timeout', 'signal', 'keepDoubles', 'sortKey'];
const GET_MANY_OPTIONS = [...READ_OPTIONS, 'pool'];
const PUT_MANY_OPTIONS = WRITE_OPTIONS.filter(
  (name) => name !== 'generation' && name !== 'sortKey',
);

export interface ClientOptions {
  /** The coordinator's "host:port". */
  readonly coordinator: string;
  /** Nodes' addresses, asked for the map while the coordinator is down. */
  readonly seeds?: readonly string[];
  /** How long a read or a write is retried. 10 s unless given. */
  readonly timeout?: Duration;
}

interface RecordOptions extends CallOptions {
  /** Which of the key's records, in a set with a sort key. A put takes it from its bins. */
  readonly sortKey?: SortKey;
}

export interface ReadOptions extends RecordOptions {
  /** Give doubles as `Double`, so that writing the record back keeps 2.0 a double. */
  readonly keepDoubles?: boolean;
}

export interface WriteOptions extends RecordOptions {
  readonly ttl?: Ttl;
  /** Write only if the record is at this generation. 0 means that it must not exist. */
  readonly generation?: number;
}

/**
 * Reads, writes and scans one cluster. A set is named "set" or "namespace.set". It retries through
 * moves and failures, and applies each write once. A write that fails with IN_DOUBT may have been
 * applied; one that fails otherwise was not.
 */
export class Client {
  readonly admin: Admin;
  readonly udf: UdfClient;
  readonly jobs: Jobs;
  /** @internal */
  readonly routing: Routing;
  private readonly bulk: BulkWriter;
  private readonly reader = new RecordReader();
  private lastSet: { name: string; parsed: SetName } | undefined;
  private chosenPool: PoolChoice = null;

  /** @internal */
  constructor(
    private readonly host: Host & { close?(): void },
    options: ClientOptions,
  ) {
    const timeoutMs = durationMs(options.timeout ?? DEFAULT_TIMEOUT_MS);
    this.admin = new Admin(host, options.coordinator);
    this.routing = new Routing(host, this.admin, options.seeds, timeoutMs);
    this.bulk = new BulkWriter(host, this.routing.router);
    this.udf = new UdfClient(host, this.admin, (set, key, call, callOptions) => {
      const name = this.parse(set);
      const digest = name.digest(key);
      const execute = { row: packRecord(name, digest, key, {}, callOptions.sortKey), call };
      return this.routing.send(digest, { execute }, callOptions);
    });
    this.jobs = new Jobs(host, options.coordinator, timeoutMs, this.routing.running, this.udf);
  }

  /** The record, or undefined if there is none. */
  async get<Shape = Bins>(
    set: string,
    key: Key,
    options: ReadOptions = {},
  ): Promise<StoredRecord<Shape> | undefined> {
    checkOptionNames('A read', options, READ_OPTIONS);
    const name = this.parse(set);
    const digest = name.digest(key);
    const get = name.rowKey(digest, encodeSortKey(options.sortKey));
    const response = await this.routing.send(digest, { get }, options);
    return this.recordOf(
      response,
      digest,
      options.keepDoubles ? new RecordReader(true) : this.reader,
    ) as StoredRecord<Shape> | undefined;
  }

  /** Reads many records: one result for each key. Nothing is sent until it is iterated. */
  getMany<Shape = Bins>(
    set: string,
    keys: Iterable<Key>,
    { pool = this.chosenPool, ...options }: ReadOptions & { readonly pool?: PoolChoice } = {},
  ): Gets<Shape> {
    this.routing.checkOpen();
    checkOptionNames('getMany', options, GET_MANY_OPTIONS);
    return new Gets(
      { host: this.host, running: this.routing.running },
      keys,
      (key, signal) => this.get<Shape>(set, key, { ...options, signal }),
      { ...options, pool: poolOf(pool) },
    );
  }

  /** Creates the record, or replaces all of its bins. */
  async put<Given extends BinsLike<Given>>(
    set: string,
    key: Key,
    bins: Given,
    options: WriteOptions = {},
  ): Promise<{ generation: number }> {
    const name = this.parse(set);
    const digest = name.digest(key);
    const request = {
      put: packRecord(name, digest, key, bins as BinsInput, options.sortKey),
      policy: policyOf(options),
    };
    const { write } = await this.routing.send(digest, request, options);
    return { generation: write?.generation ?? 0 };
  }

  /** Whether there was a record to delete. */
  async delete(set: string, key: Key, options: Omit<WriteOptions, 'ttl'> = {}): Promise<boolean> {
    const name = this.parse(set);
    const digest = name.digest(key);
    const { write } = await this.routing.send(
      digest,
      { remove: name.rowKey(digest, encodeSortKey(options.sortKey)), policy: policyOf(options) },
      options,
    );
    return write?.existed ?? false;
  }

  /**
   * Changes some bins of one record, all or none, creating it if need be. It keeps its expiry unless
   * a `ttl` is given, and is deleted if no bin is left. Returns the touched bins as they then are.
   */
  async operate(
    set: string,
    key: Key,
    operations: readonly BinOperation[],
    options: WriteOptions = {},
  ): Promise<{ generation: number; bins: Bins }> {
    const name = this.parse(set);
    const digest = name.digest(key);
    const { kinds, bins, operands } = packOperations(operations);
    const row = packRecord(name, digest, key, {}, options.sortKey);
    const operate = { kinds, bins, operands, row };
    const policy = policyOf({ ...options, ttl: options.ttl ?? TTL_KEEP });
    const response = await this.routing.send(digest, { operate, policy }, options);
    return {
      generation: response.write?.generation ?? 0,
      bins: this.recordOf(response, digest)?.bins ?? {},
    };
  }

  /**
   * Puts many records; fastest with 20,000 or more. If one is bad, none is written. Otherwise they
   * are not atomic together, and an error names the partitions that may lack theirs. Writes to one
   * key apply in order, across calls too. With `wait`, it slows to the user's quota and does not fail there.
   */
  async putMany<Given extends BinsLike<Given>>(
    set: string,
    given: readonly RecordInput<Given>[],
    {
      wait = false,
      ...options
    }: Omit<WriteOptions, 'generation' | 'sortKey'> & { readonly wait?: boolean } = {},
  ): Promise<void> {
    const name = this.parse(set);
    const records = given as readonly RecordInput[];
    checkOptionNames('putMany', options, PUT_MANY_OPTIONS);
    const policy = policyOf(options);
    if (!Array.isArray(records)) throw badInput('Give the records as an array of { key, bins }.');
    // This also refuses a bad timeout, before rows are queued that later calls would wait behind.
    const deadline = this.routing.deadlineOf(options);
    if (!this.routing.isReady) await this.routing.firstMap(deadline);
    const { map } = this.routing.maps;
    const defined = tableOf(map.catalog, name);
    const packed = packRecords(
      this.host,
      name,
      records,
      map.partitions,
      defined?.globalIndexes.length,
    );
    // Waiting only over a refusal keeps the writes of successive calls in order.
    if (records.some(({ bins }) => mayRefuse(name, defined, bins))) {
      // This client may not have heard that the set, or the index, was dropped.
      const check = putCheckOf(this, name, tableOf(await this.routing.currentCatalog(), name));
      if (check) await checkPuts(check, records);
    }
    await this.bulk.write(packed, policy, () => this.routing.deadlineOf(options), wait);
  }

  /** @internal As `putMany`, for a backup's records: they take no TTL, and no global index refuses them. */
  async putRestored(
    set: string,
    records: readonly RecordInput[],
    options: CallOptions,
  ): Promise<void> {
    const name = this.parse(set);
    const { catalog, partitions } = await this.routing.knownMap();
    const indexes = tableOf(catalog, name)?.globalIndexes.length;
    const packed = packRecords(this.host, name, records, partitions, indexes);
    const policy = { ttl: TTL_NEVER, restores: true };
    await this.bulk.write(packed, policy, () => this.routing.deadlineOf(options), true);
  }

  /** Every record of a set, or of a namespace, exactly once. Nothing is sent until it is iterated. */
  scan<Shape = Bins>(target: ScanTarget, options: ScanOptions = {}): Scan<Shape> {
    this.routing.checkOpen();
    const { host } = this;
    const { maps, running } = this.routing;
    const { pool = this.chosenPool } = options;
    return new Scan({ host, maps, running }, target, Object.assign({}, options, { pool }));
  }

  /** The records of one key, in the order of the sort key of the set or of an index. It is read as a scan is. */
  query<Shape = Bins>(set: string, key: Key, options: QueryOptions = {}): Scan<Shape> {
    // Without a key, this would read the whole set.
    if (key === undefined || options?.index === undefined) this.parse(set).digest(key);
    const withKey = { ...options, key };
    return this.scan(set, withKey);
  }

  /** The next `limit` records of a query after `cursor`, and the cursor for the page after them. */
  async queryPage<Shape = Bins>(
    set: string,
    key: Key,
    options: QueryOptions & { readonly limit: number },
  ): Promise<Page<Shape>> {
    return readPage(this.query<Shape>(set, key, options), options ?? {});
  }

  /** Creates, updates or deletes one global index. It resolves when the change begins, or with `wait` ends. */
  updateTable(...change: Parameters<IndexAdmin['updateTable']>): Promise<void> {
    return this.admin.indexes.updateTable(...change);
  }

  /** A set's sort key and indexes, with the state, the backfill and the lag of each global one. */
  describeTable(set: string): Promise<TableDescription> {
    return this.admin.indexes.describeTable(set);
  }

  /** Resolves once a global index is active, and holds every write acknowledged before the call. */
  waitForIndex(set: string, name: string, options?: IndexWaitOptions): Promise<void> {
    return this.admin.indexes.waitForIndex(set, name, options);
  }

  /** @internal What tells why a put into this set would be refused. Undefined if the set takes any record. */
  async putCheck(set: string): Promise<PutCheck | undefined> {
    return putCheckOf(this, this.parse(set), await this.routing.definedSet(set));
  }

  /** The name of the executor pool that `usePool` chose. */
  get pool(): string | undefined {
    return typeof this.chosenPool === 'string' ? this.chosenPool : this.chosenPool?.name;
  }

  /** Runs later scans and `getMany` calls in this executor pool, or with null in none. */
  usePool(pool: PoolChoice): void {
    poolOf(pool); // Refuses an unknown name now, rather than at the next scan.
    this.chosenPool = pool;
  }

  /** The next `limit` records after `cursor`, and the cursor for the page after them. */
  async page<Shape = Bins>(target: ScanTarget, options: PageOptions): Promise<Page<Shape>> {
    return readPage(this.scan<Shape>(target, options), options ?? {});
  }

  /** How many records a scan with these options would deliver. None of them is sent. */
  async count(target: ScanTarget, options: ScanOptions = {}): Promise<number> {
    return this.scan(target, options).count();
  }

  /** Ends what is under way, and lets the process exit. */
  close(): void {
    this.chosenPool = null;
    this.routing.close();
    this.host.close?.();
  }

  private recordOf(
    { row }: wire.Response,
    digest: Buffer,
    reader = this.reader,
  ): StoredRecord | undefined {
    return reader.read(row, this.routing.partitionOf(digest), this.host.now())[0];
  }

  private parse(name: string): SetName {
    if (!this.lastSet || this.lastSet.name !== name)
      this.lastSet = { name, parsed: SetName.parse(name) };
    return this.lastSet.parsed;
  }
}

function policyOf(options: WriteOptions): wire.WritePolicy.$Properties | undefined {
  checkOptionNames('A write', options, WRITE_OPTIONS);
  const { ttl, generation } = options;
  if (ttl === undefined && generation === undefined) return undefined;
  if (generation !== undefined) wholeNumber('generation', generation, 0, 0xffff_ffff);
  return { ttl: ttlSeconds(ttl ?? 0), generation };
}
