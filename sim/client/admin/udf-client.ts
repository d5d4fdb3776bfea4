import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { type Method, UDF } from '../../../proto/base/methods.js';
import { retrying } from '../../../proto/base/retry.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Key } from '../../../proto/encoding/keys.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import { Unpacker } from '../../../proto/encoding/unpacker.js';
import type { Value } from '../../../proto/encoding/values.js';
import type { Host } from '../../../proto/host/host.js';
import { type Duration, durationMs } from '../../../proto/host/time.js';
import { hasFailed } from '../../../proto/model/partition-map.js';
import {
  entryOf,
  type ModuleEntry,
  moduleName,
  packUdf,
  registered,
  type Udf,
  type UdfCall,
} from '../../../proto/model/udf.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { checkOptionNames } from '../option-names.js';
import type { Admin } from './admin.js';
import { aggregate } from './aggregation.js';
import { DEFAULT_TIMEOUT, type TimeoutOptions } from './catalog-admin.js';

const NODE_TIMEOUT_MS = 3000;

export interface ExecuteOptions {
  /** Which of the key's records, in a set with a sort key. */
  readonly sortKey?: SortKey;
  readonly timeout?: Duration;
  readonly signal?: AbortSignal;
  /** Give doubles as `Double`, so that 2.0 can be told from 2. */
  readonly keepDoubles?: boolean;
}

type Send = (
  set: string,
  key: Key,
  call: UdfCall,
  options: ExecuteOptions,
) => Promise<wire.Response>;

/** Lua modules, and calls of their functions on single records. */
export class UdfClient {
  /** @internal */
  constructor(
    private readonly host: Host,
    private readonly admin: Admin,
    private readonly send: Send,
  ) {}

  /**
   * Adds a module or replaces it, unless it fails to compile or its top level fails. Calls made
   * after this resolves use it. Running jobs keep the version that they started with.
   */
  async register(
    name: string,
    source: string | Uint8Array,
    { timeout = DEFAULT_TIMEOUT }: TimeoutOptions = {},
  ): Promise<ModuleEntry & { readonly functions: string[] }> {
    if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
      throw badInput("Give the module's source as a string or as bytes.");
    }
    const bytes = Buffer.from(source);
    const entry = entryOf(name, bytes);
    const module = { name: entry.name, source: bytes };
    const functions = await this.check(module, durationMs(timeout));
    const { catalogVersion } = await this.admin.command(UDF.register, module, timeout);
    await this.admin.catalog.applied(catalogVersion, timeout);
    return { ...entry, functions };
  }

  /** By name. */
  async list(): Promise<ModuleEntry[]> {
    const { catalog } = await this.admin.map();
    return catalog.modules.map(({ name, hash, bytes }) => ({ name, hash, bytes }));
  }

  /** Rejects with NOT_FOUND if there is no such module. Jobs that use it go on. */
  async remove(name: string, { timeout = DEFAULT_TIMEOUT }: TimeoutOptions = {}): Promise<void> {
    const module = { name: moduleName(name) };
    const { catalogVersion } = await this.admin.command(UDF.remove, module, timeout);
    await this.admin.catalog.applied(catalogVersion, timeout);
  }

  /**
   * Runs a function on one record, which need not exist, and gives what it returns: null for nil.
   * Its changes are applied once. A Lua error rejects with UDF_FAILED, and changes nothing.
   */
  async execute(
    set: string,
    key: Key,
    udf: Udf,
    options: ExecuteOptions = {},
  ): Promise<Value | null> {
    checkOptionNames('execute', options, ['timeout', 'signal', 'keepDoubles', 'sortKey']);
    const { row } = await this.send(set, key, packUdf(udf), options);
    return new Unpacker(row, 0, options.keepDoubles).value();
  }

  /** The names that a registered module offers to be called. */
  async functions(
    name: string,
    { timeout = DEFAULT_TIMEOUT }: TimeoutOptions = {},
  ): Promise<string[]> {
    const entry = await this.entry(name);
    const source = await this.source(entry, timeout);
    return this.check({ name: entry.name, source }, durationMs(timeout));
  }

  /** @internal Rejects with NOT_FOUND if there is no such module. */
  async entry(given: string): Promise<ModuleEntry> {
    const name = moduleName(given);
    const map = await this.admin.mapWith(({ modules }) =>
      modules.some((each) => each.name === name),
    );
    return registered(map.catalog.modules, name);
  }

  /** @internal */
  async source(entry: ModuleEntry, timeout: Duration = DEFAULT_TIMEOUT): Promise<Buffer> {
    const { host, admin } = this;
    return (await callUnary(host, admin.coordinator, UDF.fetch, entry, durationMs(timeout))).source;
  }

  /** @internal What a stream UDF makes of these records, as the results arrive. */
  aggregate(
    batches: AsyncIterable<readonly StoredRecord[]>,
    udf: Udf,
    { timeout = DEFAULT_TIMEOUT }: TimeoutOptions = {},
  ): AsyncIterable<Value[]> {
    const call = packUdf(udf);
    const onNode = this.anyNode(durationMs(timeout));
    return aggregate(
      batches,
      async (stage, input) => (await onNode(UDF.aggregate, { call, stage, input })).values,
    );
  }

  private async check(module: wire.ModuleSource.$Properties, timeoutMs: number): Promise<string[]> {
    return (await this.anyNode(timeoutMs)(UDF.check, module)).names;
  }

  /** Only nodes have Lua, and any of them will do. It stays with one until that fails. */
  private anyNode(
    timeoutMs: number,
  ): <Reply, Sent>(method: Method<unknown, Reply, Sent>, request: NoInfer<Sent>) => Promise<Reply> {
    const { host } = this;
    let address: string | undefined;
    return (method, request) =>
      retrying(host, timeoutMs, async (retries) => {
        if (retries > 0 || !address) {
          const nodes = (await this.admin.map()).nodes.filter((node) => !hasFailed(node));
          address = nodes.at(retries % nodes.length)?.address;
        }
        if (!address) throw new ShardlabError('UNREACHABLE', 'No node is up to run Lua.');
        return callUnary(host, address, method, request, NODE_TIMEOUT_MS);
      });
  }
}
