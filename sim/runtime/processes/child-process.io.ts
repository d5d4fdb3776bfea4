import { IF_DAMAGED } from '../../../nodes/storage/data-folder.io.js';
import { isCrashSignal } from '../../../nodes/storage/trial-read.io.js';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { CopyDigest } from '../copy-digests.js';
import type { ClusterProcess, FaultState, ProcessListener, ProcessSpec } from '../runtime.js';
import type { Connections, Notice, Order, Placement, Serving } from './control-messages.js';
import { Subprocess } from './subprocess.io.js';

export interface ChildOptions {
  readonly name: string;
  readonly role: ProcessSpec['role'];
  readonly logPath: string;
  /** It began to serve, was paused or resumed, or ended. */
  changed(): void;
  connectionsChanged(connections: Connections): void;
}

/** The launcher's end of one child process. It loads its code at once, and waits for `start`. */
export class Child implements ClusterProcess {
  address = '';
  storageId: number | undefined;
  fronts: Serving['fronts'];
  state: 'starting' | 'running' | 'paused' | 'ended' = 'starting';
  /** It ended by itself, and not by refusing to start. */
  crashed = false;
  private readonly process: Subprocess<Order, Notice>;
  /** Resolves to why it ended. */
  private readonly ended: Promise<ShardlabError>;
  private readonly unconfirmed = new Map<number, () => void>();
  private readonly inspections: ((copies: CopyDigest[]) => void)[] = [];
  private faultStatesSent = 0;
  private listener: ProcessListener | undefined;
  private serving: ((serving: Serving) => void) | undefined;
  private lastWords: ShardlabError | undefined;
  private killed = false;
  private hasDatabase = false;

  constructor(private readonly options: ChildOptions) {
    this.process = new Subprocess({
      entry: 'runtime/processes/child.io.js',
      args: [options.role, options.name],
      logPath: options.logPath,
      hear: (notice) => this.hear(notice),
    });
    this.ended = this.process.ended.then((cause) => this.end(cause));
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  async start(
    spec: ProcessSpec,
    placement: Placement,
    listener: ProcessListener,
  ): Promise<Serving> {
    this.listener = listener;
    this.hasDatabase = spec.role === 'node' && placement.storage === 'disk';
    this.process.send({ type: 'start', spec, placement });
    return new Promise((resolve, reject) => {
      this.serving = resolve;
      this.ended.then(reject);
    });
  }

  applyFaults(faultState: FaultState): Promise<void> {
    const id = ++this.faultStatesSent;
    this.process.send({ type: 'applyFaults', id, faultState });
    if (this.state !== 'running') return Promise.resolve();
    return new Promise((resolve) => this.unconfirmed.set(id, resolve));
  }

  /** The copies that a node holds. None if it ends first. */
  inspect(detailed?: readonly number[]): Promise<CopyDigest[]> {
    this.process.send({ type: 'inspect', detailed });
    return new Promise((resolve) => {
      this.inspections.push(resolve);
      this.ended.then(() => resolve([]));
    });
  }

  async kill(): Promise<void> {
    this.killed = true;
    this.process.signal('SIGKILL');
    await this.ended;
  }

  pause(): void {
    if (this.process.signal('SIGSTOP')) this.enter('paused');
  }

  resume(): void {
    if (this.process.signal('SIGCONT')) this.enter('running');
  }

  private hear(notice: Notice): void {
    switch (notice.type) {
      case 'serving':
        this.address = notice.address;
        this.storageId = notice.storageId;
        this.fronts = notice.fronts;
        this.enter('running');
        this.serving?.(notice);
        break;
      case 'faultsApplied':
        this.unconfirmed.get(notice.id)?.();
        this.unconfirmed.delete(notice.id);
        break;
      case 'inspected':
        this.inspections.shift()?.(notice.copies);
        break;
      case 'transitions':
        for (const transition of notice.transitions) this.listener?.transition(transition);
        break;
      case 'served':
        this.listener?.served?.(notice.served);
        break;
      case 'connections':
        this.options.connectionsChanged(notice.connections);
        break;
      case 'spoiled':
        this.listener?.spoiled?.(notice.method);
        break;
      case 'gate':
        this.listener
          ?.gate(notice.transition)
          .then(() => this.process.send({ type: 'open-gate', id: notice.id }));
        break;
      case 'crashed': {
        const refusal = notice.code && new ShardlabError(notice.code, notice.reason);
        this.lastWords = refusal || this.failure(notice.reason);
      }
    }
  }

  private enter(state: Child['state']): void {
    this.state = state;
    if (state !== 'running') {
      for (const confirm of this.unconfirmed.values()) confirm();
      this.unconfirmed.clear();
    }
    this.options.changed();
  }

  private end(cause: string): ShardlabError {
    const served = this.state !== 'starting';
    const error = this.lastWords ?? this.failure(cause);
    const expected = this.killed && !this.lastWords;
    this.crashed = !expected && (served || error.code === 'INTERNAL');
    this.options.connectionsChanged({});
    this.enter('ended');
    if (served) this.listener?.exit(expected ? undefined : error.message);
    return error;
  }

  private failure(cause: string): ShardlabError {
    const { name, logPath } = this.options;
    const advice = this.hasDatabase && isCrashSignal(cause) ? ` ${IF_DAMAGED}` : '';
    const message = `${name} ended (${cause}). Its log is ${logPath}.${advice}`;
    return new ShardlabError('INTERNAL', message);
  }
}
