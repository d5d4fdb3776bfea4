import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { encode, wire } from '../../proto/base/wire.js';
import { Packer } from '../../proto/encoding/packer.js';
import { expiryOf, hasExpired } from '../../proto/encoding/record-format.js';
import { packRow, ROW_HEADER_BYTES } from '../../proto/encoding/rows.js';
import type { NodeHost } from '../../proto/host/host.js';
import { roleViolation, type User } from '../../proto/host/roles.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { isRead, payloadBytes } from '../../proto/rpc/router.js';
import type { NodeQuotas } from '../quotas/node-quotas.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import { WriteBatch } from '../replication/write-batch.js';
import { checkSortKey } from './defined-set.js';
import { type Caller, Intake } from './intake.js';
import { operateOperation } from './operate.js';
import type { PartitionCatalog, PartitionCatalogs } from './partition-catalog.js';
import { requestRow } from './request-rows.js';
import {
  type CheckedWrite,
  checkKey,
  liveRecord,
  putOperation,
  type Read,
  removeOperation,
  type Target,
  type WriteAnswer,
} from './writes.js';

/** Checks a delivery of index entries, and gives what applies it. */
export type Deliver = (
  delivery: wire.IndexDelivery,
  leadership: Leadership,
) => (batch: WriteBatch, catalog: PartitionCatalog) => WriteAnswer;

type Respond = (answer: WriteAnswer) => void;

/** Where a request came from. */
export interface Requester {
  readonly caller: Caller;
  /** Called once, unless the caller is gone. */
  readonly respond: Respond;
}

/** What a request takes in memory beside its payload. */
const REQUEST_BYTES = 256;

/** A request that has been found to be well formed. */
interface Prepared {
  readonly records: number;
  start(): void;
}

/** The kinds of request that higher folders implement. Each throws if its request is malformed. */
export interface Features {
  execute(request: wire.Execute, target: Target): CheckedWrite;
  readonly deliver: Deliver;
  readonly extensions: {
    write(request: wire.ExtensionRequest, target: Target): CheckedWrite;
    read(request: wire.ExtensionRequest, target: Target): Read;
  };
}

/** Serves reads and writes of records, on the partitions that this node leads. */
export class Requests {
  readonly served = { reads: 0, writes: 0 };
  readonly intake: Intake;

  constructor(
    private readonly host: NodeHost,
    private readonly map: PartitionMap,
    private readonly replicas: Replicas,
    private readonly catalogs: PartitionCatalogs,
    private readonly diskFailure: { readonly error: ShardlabError | undefined },
    private readonly quotas: NodeQuotas,
    private readonly features: Features,
  ) {
    this.intake = new Intake(host, map);
  }

  handle(request: wire.Request, user: User | undefined, origin: Requester): void {
    const { respond } = origin;
    const violation = violationOf(request, user);
    if (violation) {
      respond(failureOf(violation));
      return;
    }
    const { partition, policy } = request;
    const leadership = this.replicas.leadershipOf(partition);
    if (!leadership) {
      respond(this.notLed(partition, false));
      return;
    }
    const target = { partition, policy, partitions: this.map.partitions };
    let prepared: Prepared;
    try {
      if (request.extension && isRead(request)) {
        const read = this.features.extensions.read(request.extension, target);
        this.answerRead(leadership, read, user, origin);
        return;
      }
      prepared = this.prepare(request, target, leadership, origin);
    } catch (error) {
      respond(failureOf(error));
      return;
    }
    const kind = request.get ? 'read' : 'write';
    if (!user || request.deliver || !this.quotas.limits(user, kind)) {
      prepared.start();
      return;
    }
    // The partition may have moved by the time that the quota answers, so it begins again.
    this.quotas.admit(user, kind, prepared.records, (refusal) =>
      refusal ? respond(failureOf(refusal)) : this.handle(request, undefined, origin),
    );
  }

  private prepare(
    request: wire.Request,
    target: Target,
    leadership: Leadership,
    origin: Requester,
  ): Prepared {
    const { get, id } = request;
    const bytes = REQUEST_BYTES + payloadBytes(request);
    if (get) {
      checkKey(get, 0, get.length, target);
      return { records: 1, start: () => this.read(leadership, get, origin) };
    }
    if (request.deliver) {
      const apply = this.features.deliver(request.deliver, leadership);
      return { records: 0, start: () => this.write(leadership, origin, bytes, apply) };
    }
    const operation = operationOf(request, target, this.features);
    const row = operation.answerRow ?? (id && requestRow(id));
    const start = (): void =>
      this.write(leadership, origin, bytes + (operation.bytes ?? 0), (batch, catalog) => {
        const remembered = row && batch.get(row.key);
        if (remembered) return wire.Response.decode(Buffer.from(remembered));
        const failure = row?.forgotten(batch);
        if (failure) return { failure };
        if (!leadership.hasMinCopies) return tooFewCopies(target.partition);
        const obstacle = operation.obstacle?.(catalog) || operation.obstacleIn?.(batch, catalog);
        if (obstacle) return { failure: { code: 'PARTITION_UNAVAILABLE', message: obstacle } };
        const answer = this.apply(operation, leadership, batch, catalog);
        // A refusal is remembered too, or an attempt still on its way could contradict it.
        if (row) batch.put(row.key, encode(wire.Response, answer));
        return answer;
      });
    return { records: operation.records ?? 1, start };
  }

  private apply(
    operation: CheckedWrite,
    leadership: Leadership,
    batch: WriteBatch,
    catalog: PartitionCatalog,
  ): WriteAnswer {
    if (operation.grows && leadership.full)
      return this.host.store.durable ? DISK_FULL : MEMORY_FULL;
    this.served.writes += operation.records ?? 1;
    try {
      return operation.apply(batch, catalog);
    } catch (error) {
      return failureOf(error);
    }
  }

  private read(leadership: Leadership, key: Buffer, origin: Requester): void {
    const look = (): WriteAnswer | undefined => {
      const value = this.host.store.get(leadership.partition, key);
      const timeMs = Math.max(this.host.now(), leadership.last.timeMs);
      if (!value) return this.miss(key);
      return hasExpired(expiryOf(value, 0), timeMs) ? undefined : rowAnswer(key, value);
    };
    this.confirm(leadership, origin, look, (batch) => rowAnswer(key, liveRecord(batch, key)));
  }

  /** Only its answer says what it costs, so the quota is asked last. */
  private answerRead(
    leadership: Leadership,
    read: Read,
    user: User | undefined,
    { caller, respond }: Requester,
  ): void {
    const { host, quotas } = this;
    const ask = (
      batch: WriteBatch,
      catalog: PartitionCatalog,
      committedMs: number,
    ): WriteAnswer => {
      try {
        return read(batch, catalog, committedMs);
      } catch (error) {
        return failureOf(error);
      }
    };
    const charge = (answer: ReturnType<Read>): void => {
      if (!user || !answer.records || !quotas.limits(user, 'read')) respond(answer);
      else
        quotas.admit(user, 'read', answer.records, (refusal) =>
          respond(refusal ? failureOf(refusal) : answer),
        );
    };
    const look = (): WriteAnswer | undefined => {
      const timeMs = Math.max(host.now(), leadership.last.timeMs);
      const view = new WriteBatch(host.store, leadership.partition, timeMs);
      const answer = ask(view, this.catalogs.announced, leadership.last.timeMs);
      return view.keepsTime ? undefined : answer;
    };
    this.confirm(leadership, { caller, respond: charge }, look, (batch, catalog) => {
      batch.keepsTime = true;
      return ask(batch, catalog, batch.timeMs);
    });
  }

  /** Answers a read with what `look` finds. If that takes the partition's time, it is a write. */
  private confirm(
    leadership: Leadership,
    origin: Requester,
    look: () => WriteAnswer | undefined,
    asWrite: (batch: WriteBatch, catalog: PartitionCatalog) => WriteAnswer,
  ): void {
    this.served.reads++;
    leadership.read((confirmed) => {
      this.intake.read(origin.caller, {
        // Rule 15: it may have waited for its turn, and the leadership may have ended since.
        look: () =>
          confirmed && !leadership.ended ? look() : this.notLed(leadership.partition, false),
        take: (answer) =>
          answer ? origin.respond(answer) : this.write(leadership, origin, REQUEST_BYTES, asWrite),
      });
    });
  }

  /** A key that does not suit its set finds nothing, and must not pass for a record that is absent. */
  private miss(key: Buffer): WriteAnswer {
    try {
      checkSortKey(this.catalogs.announced.setOf(key), key);
      return {};
    } catch (error) {
      return failureOf(error);
    }
  }

  private write(
    leadership: Leadership,
    { caller, respond }: Requester,
    bytes: number,
    evaluate: (batch: WriteBatch, catalog: PartitionCatalog) => WriteAnswer,
  ): void {
    const { intake } = this;
    const { partition } = leadership;
    let answer: WriteAnswer | undefined;
    intake.write(caller, {
      partition,
      bytes,
      refuse: () => respond(BUSY),
      start: (slot) =>
        leadership.write({
          evaluate: (batch) =>
            intake.evaluate(slot, () => {
              const before = batch.bytes;
              answer = evaluate(batch, this.catalogs.apply(leadership, batch));
              return Math.max(batch.bytes - before, answer.row?.length ?? 0);
            }),
          settle: (confirmed) => {
            intake.finish(slot);
            respond(confirmed ? (answer ?? BUSY) : this.notLed(partition, answer !== undefined));
          },
        }),
    });
  }

  private notLed(partition: number, inDoubt: boolean): WriteAnswer {
    const { error } = this.diskFailure;
    if (error) {
      // Another copy will take over if there is one, and the client then never hears of this.
      const isAlone = this.map.assignments[partition]?.inSync.length === 1;
      const code = isAlone ? error.code : 'PARTITION_UNAVAILABLE';
      return { failure: { code, message: error.message, inDoubt } };
    }
    const message = `${this.host.name} does not serve partition ${partition} now. Get a new map and try again.`;
    return { failure: { code: 'PARTITION_UNAVAILABLE', message, inDoubt } };
  }
}

function violationOf(request: wire.Request, user: User | undefined): ShardlabError | undefined {
  if (request.deliver) return roleViolation(user, 'node', 'A delivery to an index');
  return isRead(request) ? undefined : roleViolation(user, 'write', 'A write');
}

function operationOf(request: wire.Request, target: Target, features: Features): CheckedWrite {
  if (request.execute) return features.execute(request.execute, target);
  if (request.extension) return features.extensions.write(request.extension, target);
  if (request.put) return putOperation(request.put, target);
  if (request.remove) return removeOperation(request.remove, target);
  if (request.operate) return operateOperation(request.operate, target);
  throw badInput('The request names no operation.');
}

function rowAnswer(key: Buffer, value: Buffer | undefined): WriteAnswer {
  if (!value) return {};
  const packer = new Packer(ROW_HEADER_BYTES + key.length + value.length);
  packRow(packer, key, value);
  return { row: packer.bytes };
}

function failureOf(error: unknown): WriteAnswer {
  if (!(error instanceof ShardlabError)) throw error;
  return { failure: { code: error.code, message: error.message } };
}

function tooFewCopies(partition: number): WriteAnswer {
  const message = `Partition ${partition} has fewer copies than min-copies, and takes no writes until it has more.`;
  return { failure: { code: 'PARTITION_UNAVAILABLE', message } };
}

const BUSY: WriteAnswer = {
  failure: {
    code: 'PARTITION_UNAVAILABLE',
    message: 'Its node has more writes than it can hold. Slow down, and try again.',
  },
};

const MEMORY_FULL: WriteAnswer = {
  failure: {
    code: 'MEMORY_FULL',
    message: 'A node is at its memory limit. Delete records, add a node or raise --memory-limit.',
  },
};

const DISK_FULL: WriteAnswer = {
  failure: {
    code: 'DISK_FULL',
    message:
      'The disk of a node is full, or the node is at its --memory-limit; "shardlab status" shows ' +
      'which node. Free some space, delete records or add a node.',
  },
};
