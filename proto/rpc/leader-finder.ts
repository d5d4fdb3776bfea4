import { ShardlabError } from '../base/errors.js';
import { COORDINATOR, type Method } from '../base/methods.js';
import type { Host, Stream, StreamListener, Timer } from '../host/host.js';

const RECONNECT_MS = 100;
/** How long a call waits for an election. */
const ELECTION_MS = 4500;
/** The coordinators are watched for this long after the last call has ended. */
const LINGER_MS = 1000;

type Dialler = Pick<Host, 'call' | 'after'>;

/**
 * `Host.call`, where a list of coordinators, with commas between, stands for whichever of them
 * leads. The one address `followLeaderOf` stands for whichever leader that coordinator knows.
 */
export function callingLeaders(host: Dialler, followLeaderOf?: string): Host['call'] {
  const finders = new Map<string, LeaderFinder>();
  return (address, method) => {
    if (!address.includes(',') && address !== followLeaderOf) return host.call(address, method);
    const finder =
      finders.get(address) ?? new LeaderFinder(host, address.split(',').filter(Boolean));
    finders.set(address, finder);
    return finder.call(method);
  };
}

/** What one coordinator last said, or why it cannot be heard. */
interface Watch {
  term?: number;
  leader?: string;
  trouble?: ShardlabError;
  stop(): void;
}

/**
 * Listens to every coordinator, and sends calls to the one that claims the highest term. A paused
 * leader breaks no connection, so its calls are broken here when its successor speaks.
 */
class LeaderFinder {
  private readonly watches = new Map<string, Watch>();
  private readonly calls = new Set<LeaderCall<unknown, unknown>>();
  private leader: string | undefined;
  private linger: Timer | undefined;

  constructor(
    private readonly host: Dialler,
    private readonly given: readonly string[],
  ) {}

  call<Request, Response, Sent>(method: Method<Request, Response, Sent>): Stream<Sent, Response> {
    const { host } = this;
    const call = new LeaderCall<Sent, Response>(
      (address) => host.call(address, method),
      () => {
        deadline?.cancel();
        this.calls.delete(call);
        if (this.calls.size === 0) this.linger = host.after(LINGER_MS, () => this.watchOnly([]));
      },
    );
    const deadline = this.leader
      ? undefined
      : host.after(ELECTION_MS, () => call.address ?? call.fail(this.noLeader()));
    this.linger?.cancel();
    this.calls.add(call);
    if (this.watches.size === 0) this.watchOnly(this.given);
    if (this.leader) call.open(this.leader);
    return call;
  }

  private watchOnly(addresses: readonly string[]): void {
    for (const [address, watch] of this.watches) {
      if (addresses.includes(address)) continue;
      watch.stop();
      this.watches.delete(address);
      if (address === this.leader) this.leader = undefined;
    }
    for (const address of addresses) if (!this.watches.has(address)) this.watch(address);
  }

  private watch(address: string): void {
    const stream = this.host.call(address, COORDINATOR.watchLeader);
    const stop = (): void => stream.close();
    this.watches.set(address, { trouble: this.watches.get(address)?.trouble, stop });
    stream.listen({
      message: ({ term, leader }) => this.heard(address, { term, leader, stop }),
      close: (error) => {
        const retry = this.host.after(RECONNECT_MS, () => this.watch(address));
        const trouble = error ?? new ShardlabError('UNREACHABLE', `${address} hung up.`);
        this.heard(address, { trouble, stop: () => retry.cancel() });
      },
    });
    stream.send({});
  }

  private heard(from: string, news: Watch): void {
    this.watches.set(from, news);
    const termOf = (address = ''): number => this.watches.get(address)?.term ?? 0;
    const best = [this.leader ?? '', ...this.watches.keys()].reduce((one, other) =>
      termOf(other) > termOf(one) ? other : one,
    );
    const leader = termOf(best) > 0 ? best : undefined;
    this.leader = leader;
    const named = [...this.watches.values()].map((watch) => watch.leader);
    this.watchOnly([...this.given, ...named, leader].flatMap((address) => address || []));
    const isHopeless = [...this.watches.values()].every(({ trouble }) => trouble);
    for (const call of [...this.calls]) {
      if (!leader) {
        if (isHopeless && !call.address) call.fail(this.noLeader());
      } else if (!call.address) call.open(leader);
      else if (call.address !== leader)
        call.fail(new ShardlabError('UNREACHABLE', `${call.address} no longer leads.`));
    }
  }

  private noLeader(): ShardlabError {
    const watches = [...this.watches];
    const refusal = watches.find(([, { trouble }]) => trouble && trouble.code !== 'UNREACHABLE');
    const reasons = watches.map(
      ([address, { term, trouble }]) =>
        trouble?.message ??
        (term === 0 ? `${address} is a standby, and waits for etcd.` : `${address} is silent.`),
    );
    return (
      refusal?.[1].trouble ??
      new ShardlabError('UNREACHABLE', `No coordinator leads. ${reasons.join(' ')}`)
    );
  }
}

/** A call that may be made before its server is known. */
class LeaderCall<Out, In> implements Stream<Out, In> {
  address: string | undefined;
  private stream: Stream<Out, In> | undefined;
  private listener: StreamListener<In> | undefined;
  /** What was asked of the stream before there was one. Requests to a coordinator are never reused. */
  private early: ((stream: Stream<Out, In>) => void)[] = [];
  private isClosed = false;

  constructor(
    private readonly dial: (address: string) => Stream<Out, In>,
    private readonly onClosed: () => void,
  ) {}

  open(address: string): void {
    if (this.isClosed) return;
    this.address = address;
    this.stream = this.dial(address);
    this.stream.listen({
      message: (message) => this.listener?.message(message),
      drain: () => this.listener?.drain?.(),
      // To callers, a leader that has just stepped down is one that has failed.
      close: (error) =>
        this.fail(
          error?.code === 'NOT_LEADER'
            ? new ShardlabError('UNREACHABLE', `${address} no longer leads.`)
            : error,
        ),
    });
    for (const step of this.early.splice(0)) step(this.stream);
  }

  fail(error: ShardlabError | undefined): void {
    if (this.isClosed) return;
    this.close();
    this.listener?.close(error);
  }

  listen(listener: StreamListener<In>): void {
    this.listener = listener;
  }

  send(message: Out): void {
    this.onceOpen((stream) => stream.send(message));
  }

  get writable(): boolean {
    return this.stream?.writable ?? true;
  }

  pause(): void {
    this.onceOpen((stream) => stream.pause());
  }

  resume(): void {
    this.onceOpen((stream) => stream.resume());
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.early = [];
    this.stream?.close();
    this.onClosed();
  }

  private onceOpen(step: (stream: Stream<Out, In>) => void): void {
    if (this.stream) step(this.stream);
    else if (!this.isClosed) this.early.push(step);
  }
}
