import { ShardlabError } from '../../../proto/base/errors.js';
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { clientCaller, type Served } from '../../../proto/host/served.js';
import type { Transition } from '../../../proto/host/transition.js';
import { TTL_KEEP, TTL_NEVER } from '../../../proto/model/ttl.js';
import type { EntryTerms } from './entries.js';
import { EntryRecorder } from './entry-recorder.js';
import type {
  BinChange,
  CopiesSeen,
  FaultSeen,
  History,
  Operation,
  Outcome,
  Pushdown,
  Quota,
  Replica,
  Replication,
  Request,
  Seen,
  TruncationSeen,
} from './history.js';
import { JobRecorder } from './job-recorder.js';
import { type KeyIdentity, keyIdentity } from './key-identity.js';
import type { Moment } from './moment.js';
import { OutputRecorder } from './output-recorder.js';
import type { ProgramTerms } from './program-history.js';
import { ScanRecorder, type ScanTraits } from './scan-recorder.js';
import { isNamespace } from './targets.js';

/** The part of a `MapUpdate` that the history keeps. */
export interface MapSeen {
  readonly nodes: readonly { readonly id: string; readonly storageId: number }[];
  readonly assignments: readonly {
    readonly partition: number;
    readonly epoch: number;
    readonly origin: number;
    readonly primary: number;
    readonly inSync: readonly number[];
    readonly learners: readonly number[];
  }[];
}

/** The calls of the library's client that the history can hold. */
export interface RecordClient {
  get(set: string, key: Key): Promise<Seen | undefined>;
  put(set: string, key: Key, bins: Bins, options: Check): Promise<{ generation?: number }>;
  delete(set: string, key: Key, options: Check): Promise<boolean>;
  operate(set: string, key: Key, changes: BinChange[], options: Check): Promise<Seen>;
}

type Check = { generation?: number; ttl?: number };

/**
 * Writes a history. Call it as things happen: the order of the calls is the history's order.
 * It keeps the bins that it is given, so do not change them afterwards.
 */
export class Recorder {
  readonly history: History;
  private order = 0;
  private readonly sets = new Map<string, { name: string; keys: Map<KeyIdentity, number> }>();
  private readonly members = new Map<number, Replica>();
  private readonly epochs = new Map<number, number>();

  /** `nowMs` gives the time since the run began. */
  constructor(
    { partitions, replicas, minCopies, maxClockSkewMs }: Replication,
    readonly nowMs: () => number,
    quota?: Quota,
  ) {
    this.history = {
      version: 1,
      shape: { partitions, replicas, minCopies, maxClockSkewMs },
      quota,
      records: [],
      operations: [],
      scans: [],
      counts: [],
      outputs: [],
      jobs: [],
      entries: [],
      truncations: [],
      rateChanges: [],
      assignments: [],
      storageLosses: [],
      faults: [],
      copies: [],
      transitions: [],
    };
  }

  /** A record written before the run began. Loading a key again raises its generation. */
  loaded(set: string, key: Key, bins: Bins, expiry?: Date): void {
    const record = this.history.records[this.recordIndex(set, key)];
    record.loaded = { generation: (record.loaded?.generation ?? 0) + 1, bins };
    if (expiry) record.expiryMs = expiry.getTime();
  }

  /** Makes `request` through `client`, and records it. Only an unexpected error rejects. */
  async perform(
    name: string,
    client: RecordClient,
    set: string,
    key: Key,
    request: Request,
  ): Promise<Outcome> {
    const complete = this.invoke(name, set, key, request);
    const outcome = await send(client, set, key, request).catch((error: unknown): Outcome => {
      if (!(error instanceof ShardlabError)) throw error;
      return { status: error.inDoubt ? 'in-doubt' : 'failed', code: error.code };
    });
    complete(outcome);
    return outcome;
  }

  /** Call this before sending a request, and what it returns once the answer is in. */
  invoke(client: string, set: string, key: Key, request: Request): (outcome: Outcome) => void {
    const operation: Operation = {
      client,
      record: this.recordIndex(set, key),
      request,
      invoked: this.moment(),
      completed: undefined,
      outcome: undefined,
    };
    this.history.operations.push(operation);
    return (outcome) => {
      operation.completed = this.moment();
      operation.outcome = outcome;
    };
  }

  /** Call this before the scan starts. A `final` one reads a set after all else has ended. */
  scan(name: string, set: string, options: ScanTraits = {}): ScanRecorder {
    return new ScanRecorder(this, name, this.targetOf(set), options);
  }

  /** Call this before asking for a count, and what it returns if that is answered. */
  count(name: string, set: string, pushdown: Pushdown): (count: number) => void {
    const asked = { name, set: this.targetOf(set), pushdown, started: this.moment() };
    return (count) => void this.history.counts.push({ ...this.moment(), ...asked, count });
  }

  /** Call this before a user's consumer starts. */
  output(name: string, set: string, pushdown?: Pushdown, terms: ProgramTerms = {}): OutputRecorder {
    return new OutputRecorder(this, {
      ...terms,
      name,
      set: this.setOf(set).name,
      pushdown,
      started: this.moment(),
    });
  }

  /** Call this before asking for a job that adds 1 to `bin`. */
  job(name: string, set: string, bin: string, pushdown?: Pushdown): JobRecorder {
    return new JobRecorder(this, { name, set: this.targetOf(set), bin, pushdown });
  }

  /** Begins a history of entries, which no other workload may write. */
  entries(set: string, terms: EntryTerms): EntryRecorder {
    const lists = { writes: [], reads: [], additions: [], pairs: [], comparisons: [] };
    const history = { set: this.setOf(set).name, terms, ...lists };
    this.history.entries.push(history);
    return new EntryRecorder(history, () => this.moment());
  }

  /** Call this before asking for a truncation, and what it returns once the answer is in. */
  truncation(set: string): (status?: Outcome['status']) => void {
    const { name } = this.setOf(set);
    const truncation: TruncationSeen = { set: name, invoked: this.moment(), completed: undefined };
    const { truncations } = this.history;
    truncations.push(truncation);
    return (status = 'ok') => {
      if (status === 'failed') truncations.splice(truncations.indexOf(truncation), 1);
      else truncation[status === 'ok' ? 'completed' : 'abandoned'] = this.moment();
    };
  }

  /** Call this before asking to change the rate of the scan with this id. */
  rateChange(scan: string, rps: number): void {
    this.history.rateChanges.push({ ...this.moment(), scan, rps });
  }

  /** A fault has landed. Call what this returns when it is undone. */
  fault(
    kind: string,
    text: string,
    targets: readonly string[] = [],
    skew?: FaultSeen['skew'],
    partition?: number,
  ): () => void {
    const fault: FaultSeen = {
      ...this.moment(),
      kind,
      text,
      targets,
      skew,
      partition,
      undone: undefined,
    };
    this.history.faults.push(fault);
    return () => {
      fault.undone ??= this.moment();
    };
  }

  /** A fault has destroyed a node's data: a kill on memory storage, a wipe, a forced removal. */
  storageLost(node: string, storageId: number): void {
    this.history.storageLosses.push({ ...this.moment(), node, storageId });
  }

  /** The partition map at the start, and then every update. Repeats are ignored. */
  map({ nodes, assignments }: MapSeen): void {
    for (const { id, storageId } of nodes) this.members.set(storageId, { node: id, storageId });
    const member = (storageId: number): Replica =>
      this.members.get(storageId) ?? { node: `storage ${storageId}`, storageId };
    const { order, atMs } = this.moment();
    for (const { partition, epoch, origin, primary, inSync, learners } of assignments) {
      if (epoch <= (this.epochs.get(partition) ?? 0)) continue;
      this.epochs.set(partition, epoch);
      this.history.assignments.push({
        order,
        atMs,
        partition,
        epoch,
        origin,
        primary: member(primary),
        inSync: inSync.map(member),
        learners: learners.map(member),
      });
    }
  }

  copies(seen: Omit<CopiesSeen, keyof Moment>): void {
    this.history.copies.push({ ...this.moment(), ...seen });
  }

  transition(transition: Transition): void {
    this.history.transitions.push({ order: this.nextOrder(), atMs: this.nowMs(), transition });
  }

  /** What other workloads are sent is no part of a consumer's reading. */
  served({ caller, ...what }: Served): void {
    for (const { name, end, served } of this.history.outputs)
      if (!end && [clientCaller(), clientCaller(name)].includes(caller))
        served.push({ ...what, order: this.nextOrder() });
  }

  moment(): Moment {
    return { order: this.nextOrder(), atMs: this.nowMs() };
  }

  nextOrder(): number {
    return ++this.order;
  }

  /** Whether the history has this record yet. */
  knows(set: string, key: Key): boolean {
    return this.setOf(set).keys.has(keyIdentity(key));
  }

  /** The record's place in `history.records`, which it is given if it has none. */
  recordIndex(set: string, key: Key): number {
    const { name, keys } = this.setOf(set);
    const identity = keyIdentity(key);
    let index = keys.get(identity);
    if (index === undefined) {
      index = this.history.records.push({ set: name, key, loaded: undefined }) - 1;
      keys.set(identity, index);
    }
    return index;
  }

  /** "namespace." stands for all sets of a namespace. */
  private targetOf(spelling: string): string {
    return isNamespace(spelling) ? spelling : this.setOf(spelling).name;
  }

  private setOf(spelling: string): { name: string; keys: Map<KeyIdentity, number> } {
    let set = this.sets.get(spelling);
    if (!set) {
      const name = SetName.parse(spelling).toString();
      set = this.sets.get(name) ?? { name, keys: new Map() };
      this.sets.set(spelling, set).set(name, set);
    }
    return set;
  }
}

async function send(
  client: RecordClient,
  set: string,
  key: Key,
  request: Request,
): Promise<Outcome> {
  if (request.type === 'get') {
    const found = await client.get(set, key);
    return { status: 'ok', generation: found ? found.generation : 0, bins: found?.bins };
  }
  const check = { generation: request.generation };
  if (request.type === 'delete') {
    return { status: 'ok', generation: 0, existed: await client.delete(set, key, check) };
  }
  // The namespace may have a default TTL, which only a put with `ttl` reckons with.
  if (request.type === 'put') {
    const ttl = request.ttl?.given ?? request.lasts ?? TTL_NEVER;
    const { generation } = await client.put(set, key, request.bins, {
      generation: request.generation,
      ttl,
    });
    return { status: 'ok', generation };
  }
  const options = { generation: request.generation, ttl: request.keepsTtl ? TTL_KEEP : TTL_NEVER };
  const { generation, bins } = await client.operate(set, key, [...request.changes], options);
  return { status: 'ok', generation, bins };
}
