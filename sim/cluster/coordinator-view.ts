import { ShardlabError } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import type { Host } from '../../proto/host/host.js';
import { sleep } from '../../proto/host/time.js';
import type { Admin } from '../client/admin/admin.js';
import { Listeners, type Subscription } from './listeners.js';
import type { SupervisedProcess } from './supervised-process.js';

const FORGET_RETRY_MS = 100;
const SILENT_STATES = ['suspect', 'down', 'left'];

type NodeStatus = wire.ClusterStatus['nodes'][number];

export function stopped(): ShardlabError {
  return new ShardlabError('ABORTED', 'The cluster was stopped.');
}

/** What the coordinator believes about the nodes, against what the launcher knows of them. */
export class CoordinatorView {
  mapVersion = 0;
  private nodes = new Map<string, NodeStatus>();
  private readonly changes = new Listeners<void>();
  private readonly watch: Subscription;
  /** Storage that is gone, of which the coordinator has yet to hear. */
  private untold = 0;
  private closed = false;

  constructor(
    private readonly host: Host,
    private readonly admin: Admin,
    onStatus: () => void,
  ) {
    this.watch = admin.watchStatus((status) => {
      this.mapVersion = status.mapVersion;
      this.nodes = new Map(status.nodes.map((node) => [node.id, node]));
      onStatus();
      this.changed();
    });
  }

  /** Has every `until` look again. */
  changed(): void {
    this.changes.tell();
  }

  knows(child: SupervisedProcess): boolean {
    return this.nodes.has(child.name);
  }

  /** The coordinator has heard from the process's latest process, and has let it in or said why not. */
  joined({ name, latest }: SupervisedProcess): boolean {
    const node = this.nodes.get(name);
    return (
      node !== undefined &&
      node.address === latest?.address &&
      node.storageId === latest?.storageId &&
      (node.outdated || !['joining', ...SILENT_STATES].includes(node.state))
    );
  }

  left(child: SupervisedProcess): boolean {
    const node = this.nodes.get(child.name);
    return node ? node.state === 'left' : child.leaving;
  }

  /** The coordinator's status shows the last thing that happened to the process's process. */
  noticed(child: SupervisedProcess): boolean {
    if (child.state === 'removed') return child.process === undefined;
    if (child.state === 'running') return this.joined(child);
    return SILENT_STATES.includes(this.nodes.get(child.name)?.state ?? 'left');
  }

  get toldAll(): boolean {
    return this.untold === 0;
  }

  /** Tells the coordinator that this storage is gone for good, however long it is down. */
  async forget(storageId: number): Promise<void> {
    this.untold++;
    while (!this.closed) {
      try {
        await this.admin.forgetStorage(storageId);
        break;
      } catch {
        if (!this.closed) await sleep(this.host, FORGET_RETRY_MS);
      }
    }
    this.untold--;
    this.changed();
  }

  /** Resolves to whether `holds` came true in time. Rejects if the cluster stops first. */
  until(holds: () => boolean, timeoutMs: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const look = (late: boolean): void => {
        if (this.closed) reject(stopped());
        else if (holds()) resolve(true);
        else if (late) resolve(false);
        else return;
        timer?.cancel();
        subscription.cancel();
      };
      const timer = timeoutMs < Infinity ? this.host.after(timeoutMs, () => look(true)) : undefined;
      const subscription = this.changes.add(() => look(false));
      look(false);
    });
  }

  /** As `work`, but rejects at once if the cluster stops first. */
  unlessStopped<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const subscription = this.changes.add(() => this.closed && reject(stopped()));
      work.then(resolve, reject).finally(subscription.cancel);
    });
  }

  close(): void {
    this.closed = true;
    this.watch.cancel();
    this.changed();
  }
}
