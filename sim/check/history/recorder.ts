import { ShardlabError } from '../../../proto/base/errors.js';
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { clientCaller, type Served } from '../../../proto/host/served.js';
import type { Transition } from '../../../proto/host/transition.js';
import type { EntryTerms } from './entries.js';
import { EntryRecorder } from './entry-recorder.js';
import type {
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
  TruncationSeen,
} from './history.js';
import { JobRecorder } from './job-recorder.js';
import { type KeyIdentity, keyIdentity, recordIdentity } from './key-identity.js';
import type { Moment } from './moment.js';
import { OutputRecorder } from './output-recorder.js';
import type { ProgramTerms } from './program-history.js';
import { type RecordClient, send } from './record-client.js';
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

interface SetSeen {
  /** "namespace.set". */
  readonly name: string;
  /** Each record's place in the history. */
  readonly keys: Map<KeyIdentity, number>;
  /** The keys of the records that have a sort key too. */
  readonly sortedKeys: Set<KeyIdentity>;
  sortBin?: string;
}

/**
 * Writes a history. Call it as things happen: the order of the calls is the history's order.
 * It keeps the bins that it is given, so do not change them afterwards.
 */
export class Recorder {
  readonly history: History;
  private order = 0;
  private readonly sets = new Map<string, SetSeen>();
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

  /** Call this before loading a set that has a sort key. */
  sortBy(set: string, bin: string): void {
    this.setOf(set).sortBin = bin;
  }

  sortBinOf(set: string): string | undefined {
    return this.setOf(set).sortBin;
  }

  /** That of a record with these bins, if the set has one. */
  sortKeyIn(set: string, bins: Bins): SortKey | undefined {
    const bin = this.sortBinOf(set);
    return bin === undefined ? undefined : (bins[bin] as SortKey);
  }

  /** A record written before the run began. Loading a key again raises its generation. */
  loaded(set: string, key: Key, bins: Bins, expiry?: Date): void {
    const record = this.history.records[this.recordIndex(set, key, this.sortKeyIn(set, bins))];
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
    sortKey?: SortKey,
  ): Promise<Outcome> {
    const complete = this.invoke(name, set, key, request, sortKey);
    const outcome = await send(client, set, key, request, sortKey).catch(
      (error: unknown): Outcome => {
        if (!(error instanceof ShardlabError)) throw error;
        return { status: error.inDoubt ? 'in-doubt' : 'failed', code: error.code };
      },
    );
    complete(outcome);
    return outcome;
  }

  /** Call this before sending a request, and what it returns once the answer is in. */
  invoke(
    client: string,
    set: string,
    key: Key,
    request: Request,
    sortKey?: SortKey,
  ): (outcome: Outcome) => void {
    const operation: Operation = {
      client,
      record: this.recordIndex(set, key, sortKey),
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

  /** Whether the history has this record yet, or without `sortKey` any record of this key. */
  knows(set: string, key: Key, sortKey?: SortKey): boolean {
    const { keys, sortedKeys } = this.setOf(set);
    const identity = recordIdentity(key, sortKey);
    return keys.has(identity) || sortedKeys.has(identity);
  }

  /** The record's place in `history.records`, which it is given if it has none. */
  recordIndex(set: string, key: Key, sortKey?: SortKey): number {
    const { name, keys, sortedKeys } = this.setOf(set);
    const identity = recordIdentity(key, sortKey);
    let index = keys.get(identity);
    if (index === undefined) {
      index = this.history.records.push({ set: name, key, sortKey, loaded: undefined }) - 1;
      keys.set(identity, index);
      if (sortKey !== undefined) sortedKeys.add(keyIdentity(key));
    }
    return index;
  }

  /** "namespace." stands for all sets of a namespace. */
  private targetOf(spelling: string): string {
    return isNamespace(spelling) ? spelling : this.setOf(spelling).name;
  }

  private setOf(spelling: string): SetSeen {
    let set = this.sets.get(spelling);
    if (!set) {
      const name = SetName.parse(spelling).toString();
      set = this.sets.get(name) ?? { name, keys: new Map(), sortedKeys: new Set() };
      this.sets.set(spelling, set).set(name, set);
    }
    return set;
  }
}
