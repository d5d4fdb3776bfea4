import type { Host } from '../../../../proto/host/host.js';
import { sleep } from '../../../../proto/host/time.js';
import type { Catalog } from '../../../../proto/model/catalog.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import type { Client } from '../../../client/client.js';
import type { FrontContext } from '../../front.js';
import { ActiveFaults } from '../faults/active-faults.js';
import { CapacityBuckets, type Demand, throttled } from '../faults/capacity.js';
import { OlderVersions } from '../faults/older-versions.js';
import { EXTENSION } from '../tables/definition.js';
import { passingStatus } from '../tables/status.js';
import { findTable, type Table } from '../tables/table.js';
import { DynamoError, notFound } from '../wire/errors.js';
import { IndexBacklogs } from './index-backlogs.js';
import { ItemCounts } from './item-counts.js';

const MAP_WAIT_MS = 2000;
const MAP_POLL_MS = 2;

/** What the requests of one gateway process share. */
export class Gateway {
  readonly host: Host;
  readonly faults: ActiveFaults;
  readonly capacity: CapacityBuckets;
  readonly olderVersions: OlderVersions;
  readonly backlogs: IndexBacklogs;
  readonly counts: ItemCounts;
  /** By table, the work that brings its set in line with its definition. */
  readonly settling = new Map<string, Promise<void>>();
  /** The catalog version of this gateway's last change, which its later requests must see. */
  changed = 0;

  constructor(readonly context: FrontContext) {
    this.host = context.host;
    this.faults = new ActiveFaults(context.faults);
    this.capacity = new CapacityBuckets(this.host, this.faults);
    this.olderVersions = new OlderVersions(this.host, this.faults);
    this.backlogs = new IndexBacklogs(this.host);
    this.counts = new ItemCounts(this.host);
  }
}

/** One request, with the rights of whoever sent it. */
export class Call {
  constructor(
    readonly gateway: Gateway,
    readonly client: Client,
    /** As it arrived. */
    readonly body: Buffer,
    /** The one that it was signed for. It shows only in ARNs. */
    readonly region: string,
  ) {}

  /** As this gateway has heard it, with all of its own changes. */
  async map(): Promise<PartitionMap> {
    const { host, changed } = this.gateway;
    const map = await this.client.routing.knownMap();
    const deadline = host.elapsed() + MAP_WAIT_MS;
    while (map.catalog.version < changed && host.elapsed() < deadline)
      await sleep(host, MAP_POLL_MS);
    // A coordinator that has gone back to an older state may never reach that version.
    if (map.catalog.version < changed) this.gateway.changed = map.catalog.version;
    return map;
  }

  /** A map that lacks one of these tables only if there is no such table. */
  async mapWith(...names: string[]): Promise<PartitionMap> {
    const hasAll = (catalog: Catalog): boolean => names.every((name) => findTable(catalog, name));
    return this.client.admin.mapWith(hasAll, await this.map());
  }

  async find(name: string): Promise<Table | undefined> {
    return findTable((await this.mapWith(name)).catalog, name);
  }

  /** A table whose items can be read and written. */
  usable({ catalog }: PartitionMap, name: string): Table {
    const table = findTable(catalog, name);
    const status = table && passingStatus(catalog, table, this.gateway.host.now());
    if (!table || status === 'CREATING' || status === 'DELETING') throw notFound();
    return table;
  }

  /** Throws if the fault "throttle" hits this request. */
  checkThrottle(tables: readonly Table[], kind: Demand['kind']): void {
    const { faults } = this.gateway;
    const fault = tables
      .map(({ name }) => faults.find('throttle', name, ({ only = kind }) => only === kind))
      .find(Boolean);
    if (fault && faults.hits(fault, this.body)) throw throttled();
  }

  /** Throws if the fault "error-after-write" hits this request, which has been applied. */
  checkErrorAfterWrite(tables: readonly Table[]): void {
    const { faults } = this.gateway;
    const fault = tables.map(({ name }) => faults.find('error-after-write', name)).find(Boolean);
    if (fault && faults.hits(fault, this.body))
      throw new DynamoError('InternalServerError', 'Internal server error');
  }

  /** Whether the table's items are gone as soon as their TTL has passed. */
  expires(table: Table): boolean {
    return (
      table.definition.ttl !== undefined && !this.gateway.faults.find('late-expiry', table.name)
    );
  }

  served(table: Table, records: number, writes?: boolean): void {
    if (records > 0) this.gateway.context.served({ set: String(table.set), records, writes });
  }

  /** Takes one of node/messages.ts to a partition's primary. */
  async ask(partition: number, message: object, writes = false): Promise<Buffer> {
    const extension = { name: EXTENSION, body: Buffer.from(JSON.stringify(message)), writes };
    return (await this.client.routing.route({ partition, extension })).row;
  }
}
