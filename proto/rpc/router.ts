import { errorOfFailure, ShardlabError } from '../base/errors.js';
import { RECORDS } from '../base/methods.js';
import { renewed, renewedSet } from '../base/renewed.js';
import { backOffMs, LAST_BACK_OFF_MS } from '../base/retry.js';
import type { wire } from '../base/wire.js';
import type { Host, Timer } from '../host/host.js';
import { Channel } from './channel.js';
import type { MapWatcher } from './map-watcher.js';

const TICK_MS = 50;
/** How long the first attempt waits for its answer. It doubles with each that gets none. */
const FIRST_TIMEOUT_MS = 1500;

type Request = wire.Request.$Properties;
type NodeChannel = Channel<Request, wire.Requests.$Properties, wire.Responses>;

export interface Routed
  extends Pick<
    Request,
    'policy' | 'get' | 'put' | 'remove' | 'operate' | 'execute' | 'deliver' | 'extension'
  > {
  readonly partition: number;
}

export function isRead({ get, extension }: Pick<Request, 'get' | 'extension'>): boolean {
  return Boolean(get || (extension && !extension.writes));
}

export function payloadBytes({ put, operate, execute, deliver, extension }: Request): number {
  const payload =
    put ?? operate?.operands ?? execute?.call?.args ?? deliver?.rows ?? extension?.body;
  return payload?.length ?? 0;
}

export interface Deadline {
  /** On the host's `elapsed` clock. */
  readonly at: number;
  readonly signal?: AbortSignal;
}

interface Pending {
  readonly request: Routed;
  readonly deadline: Deadline;
  /** Writes only. It is the same in every attempt, which is why the write is applied once. */
  readonly id: { client: Buffer; sequence: number; stampMs: number } | undefined;
  /** The attempt that awaits an answer. Answers to earlier ones are ignored. */
  attempt:
    | { readonly tag: number; readonly channel: NodeChannel; readonly dueAt: number }
    | undefined;
  backOff: Timer | undefined;
  attempts: number;
  timeoutMs: number;
  /** An attempt has had no clear answer, and may yet take effect. */
  inDoubt: boolean;
  trouble: string;
  resolve(response: wire.Response): void;
  reject(error: ShardlabError): void;
}

/** Takes each request to its partition's primary, again and again until it is answered or late. */
export class Router {
  private pending = new Set<Pending>();
  private byTag = new Map<number, Pending>();
  private readonly channels = new Map<string, NodeChannel>();
  /** The time of partitions that have been found to be ahead of this clock. */
  private readonly timeOf = new Map<number, number>();
  /** The last answer on each channel. */
  private readonly heard = new WeakMap<NodeChannel, { tag: number; at: number }>();
  private readonly client: Buffer;
  private counter = 0;
  private closed = false;
  private ticker: Timer | undefined;
  private unsubscribe: (() => void) | undefined;

  constructor(
    private readonly host: Host,
    private readonly maps: Pick<MapWatcher, 'map' | 'subscribe' | 'refresh'>,
  ) {
    this.client = Buffer.from(Array.from({ length: 8 }, () => Math.floor(host.random() * 256)));
  }

  /** The map must be ready. Rejects with IN_DOUBT if a write may have been applied. */
  send(request: Routed, deadline: Deadline): Promise<wire.Response> {
    if (this.closed) return Promise.reject(clientClosed());
    this.unsubscribe ??= this.maps.subscribe(() => this.reroute());
    this.ticker ??= this.host.after(TICK_MS, () => this.tick());
    const stampMs = Math.max(this.host.now(), this.timeOf.get(request.partition) ?? 0);
    return new Promise((resolve, reject) => {
      const pending: Pending = {
        request,
        deadline,
        id:
          isRead(request) || request.deliver
            ? undefined
            : { client: this.client, sequence: this.nextNumber(), stampMs },
        attempt: undefined,
        backOff: undefined,
        attempts: 0,
        timeoutMs: FIRST_TIMEOUT_MS,
        inDoubt: false,
        trouble: 'its primary did not answer.',
        resolve,
        reject,
      };
      this.pending.add(pending);
      this.dispatch(pending);
    });
  }

  close(): void {
    this.closed = true;
    for (const pending of this.pending) this.fail(pending, clientClosed());
    for (const channel of this.channels.values()) channel.close();
    this.ticker?.cancel();
    this.unsubscribe?.();
  }

  private dispatch(pending: Pending): void {
    const { request, id } = pending;
    const { partition } = request;
    this.endAttempt(pending);
    const node = this.maps.map.primaryOf(partition);
    if (pending.deadline.signal?.aborted) {
      this.fail(pending, aborted());
    } else if (this.maps.map.isLost(partition)) {
      const message = `Partition ${partition} is lost: all of its copies are gone. "shardlab revive" accepts that.`;
      this.fail(pending, new ShardlabError('PARTITION_LOST', message, { partitions: [partition] }));
    } else if (!node) {
      this.retryLater(pending, 'it has no primary.');
    } else {
      const channel = this.channelTo(node.address);
      const tag = this.nextNumber();
      pending.attempt = { tag, channel, dueAt: this.host.elapsed() + pending.timeoutMs };
      this.byTag.set(tag, pending);
      const { policy, get, put, remove, operate, execute, deliver, extension } = request;
      channel.send(
        { tag, partition, id, policy, get, put, remove, operate, execute, deliver, extension },
        payloadBytes(request),
      );
    }
  }

  private receive(response: wire.Response): void {
    const pending = this.byTag.get(response.tag);
    if (!pending) return;
    const { failure } = response;
    this.endAttempt(pending, failure?.inDoubt ?? false);
    if (!failure) {
      this.pending.delete(pending);
      pending.resolve(response);
    } else if (failure.code === 'PARTITION_UNAVAILABLE') {
      this.retryLater(pending, failure.message);
    } else if (failure.code === 'QUOTA_EXCEEDED' && pending.id && pending.inDoubt) {
      // Only its partition can say what became of the earlier attempt.
      this.retryLater(pending, failure.message);
    } else if (failure.code === 'ROLE_VIOLATION') {
      this.fail(pending, errorOfFailure(failure));
    } else if (failure.code === 'DISK_FAILED') {
      // No remembered answer, so it says nothing about earlier attempts.
      this.fail(pending, new ShardlabError(failure.code, failure.message));
    } else if (failure.code !== 'STALE_REQUEST') {
      // The partition's remembered answer, which holds for every attempt.
      pending.inDoubt = false;
      this.fail(pending, errorOfFailure(failure));
    } else if (pending.id && !pending.inDoubt && failure.timeMs > 0) {
      // Rule 26: with no attempt astray, the write may be stamped anew.
      pending.id.stampMs = failure.timeMs;
      this.timeOf.set(pending.request.partition, failure.timeMs);
      this.retryLater(pending, failure.message);
    } else {
      this.fail(pending, errorOfFailure(failure));
    }
  }

  private endAttempt(pending: Pending, inDoubt = true): void {
    pending.backOff?.cancel();
    pending.backOff = undefined;
    if (!pending.attempt) return;
    this.byTag.delete(pending.attempt.tag);
    pending.attempt = undefined;
    pending.inDoubt ||= inDoubt;
  }

  private retryLater(pending: Pending, trouble: string): void {
    this.endAttempt(pending);
    pending.trouble = trouble;
    const delayMs = backOffMs(pending.attempts++);
    if (delayMs === LAST_BACK_OFF_MS) this.maps.refresh();
    pending.backOff = this.host.after(delayMs, () => this.dispatch(pending));
  }

  private fail(pending: Pending, error: ShardlabError): void {
    this.endAttempt(pending);
    this.pending.delete(pending);
    if (!pending.id || !pending.inDoubt) pending.reject(error);
    else pending.reject(errorOfFailure({ inDoubt: true, message: error.message }));
  }

  /** The map has changed: whatever waits for a node that no longer leads goes to the new one. */
  private reroute(): void {
    const { map } = this.maps;
    for (const pending of this.pending) {
      const address = map.primaryOf(pending.request.partition)?.address;
      if (pending.attempt?.channel.address !== address || address === undefined)
        this.dispatch(pending);
    }
    for (const [address, channel] of this.channels) {
      if (map.nodes.some((node) => node.address === address && !node.gone)) continue;
      channel.close();
      this.channels.delete(address);
    }
  }

  private tick(): void {
    this.pending = renewedSet(this.pending);
    this.byTag = renewed(this.byTag);
    const now = this.host.elapsed();
    for (const pending of this.pending) {
      const { request, deadline, attempt } = pending;
      if (deadline.signal?.aborted) {
        this.fail(pending, aborted());
      } else if (now >= deadline.at) {
        pending.inDoubt = true;
        const message = `Partition ${request.partition} was not reached in time: ${pending.trouble}`;
        this.fail(
          pending,
          new ShardlabError('TIMEOUT', message, { partitions: [request.partition] }),
        );
      } else if (attempt && now >= attempt.dueAt) {
        // A node that is still answering what came before has not lost this request.
        const heard = this.heard.get(attempt.channel);
        if (heard && heard.tag < attempt.tag && now - heard.at < FIRST_TIMEOUT_MS / 2) continue;
        pending.timeoutMs *= 2;
        this.maps.refresh();
        // Behind a channel that is backed up, another attempt would only add to the queue.
        if (attempt.channel.writable) this.dispatch(pending);
        else pending.attempt = { ...attempt, dueAt: now + pending.timeoutMs };
      }
    }
    this.ticker = this.pending.size > 0 ? this.host.after(TICK_MS, () => this.tick()) : undefined;
  }

  private channelTo(address: string): NodeChannel {
    const known = this.channels.get(address);
    if (known) return known;
    const channel: NodeChannel = new Channel(this.host, address, RECORDS.exchange, {
      envelope: (requests: Request[]) => ({ clusterId: this.maps.map.clusterId, requests }),
      receive: ({ responses }) => {
        for (const response of responses) this.receive(response);
        this.heard.set(channel, { tag: responses[0]?.tag, at: this.host.elapsed() });
      },
      broke: (error) => {
        const trouble = error?.message ?? `${address} closed the connection.`;
        for (const pending of this.pending) {
          if (pending.attempt?.channel !== channel) continue;
          if (error?.denied) {
            this.endAttempt(pending, false);
            this.fail(pending, error);
          } else this.retryLater(pending, trouble);
        }
      },
    });
    this.channels.set(address, channel);
    return channel;
  }

  private nextNumber(): number {
    this.counter = (this.counter + 1) >>> 0;
    return this.counter;
  }
}

export function aborted(): ShardlabError {
  return new ShardlabError('ABORTED', 'The operation was aborted by its signal.');
}

export function clientClosed(): ShardlabError {
  return new ShardlabError('ABORTED', 'The client is closed.');
}
