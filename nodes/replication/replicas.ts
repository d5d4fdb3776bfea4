import { REPLICATION } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Route } from '../../proto/host/host.js';
import type { Assignment } from '../../proto/model/partition-map.js';
import { route } from '../../proto/rpc/calls.js';
import { answerChannel } from '../../proto/rpc/channel.js';
import type { Envelopes } from '../../proto/rpc/envelopes.js';
import { answerPrimary } from './backup.js';
import type { ReplicationContext } from './context.js';
import type { Leadership } from './leadership.js';
import { takeCopyStep } from './learner.js';
import { Replica } from './replica.js';
import { ROOM_CHECK } from './rounds.js';

type ReplicaReply = wire.ReplicaReply.$Properties;
type CopyReply = wire.CopyReply.$Properties;

/** A node's replicas. Hands each its assignments, and what other nodes send it. */
export class Replicas {
  private readonly replicas = new Map<number, Replica>();

  /** `damaged` are the partitions whose copies the store found damaged when it was opened. */
  constructor(
    private readonly context: ReplicationContext,
    damaged: readonly number[],
  ) {
    for (const partition of damaged)
      this.replicas.set(partition, new Replica(context, partition, true));
    for (const partition of context.host.store.states().keys()) this.replicaOf(partition);
  }

  /** Undefined unless this node leads the partition. */
  leadershipOf(partition: number): Leadership | undefined {
    return this.replicas.get(partition)?.leadership;
  }

  *leaderships(): Iterable<Leadership> {
    for (const { leadership } of this.replicas.values()) if (leadership) yield leadership;
  }

  /** Ends every leadership, which answers all that waits on one. */
  resign(): void {
    for (const replica of this.replicas.values()) void replica.yieldTo(Number.POSITIVE_INFINITY);
  }

  /** Call with the assignments of each update, once the map has taken it. */
  apply(assignments: readonly Assignment[]): void {
    const { storageId, rounds, copyLinks } = this.context;
    rounds.prune();
    copyLinks.prune();
    for (const assignment of assignments) {
      const { partition, inSync } = assignment;
      if (!this.replicas.has(partition) && !inSync.includes(storageId)) continue;
      const replica = this.replicaOf(partition);
      replica.run(() => replica.apply(assignment));
    }
  }

  routes(): Route[] {
    const { host } = this.context;
    return [
      route(REPLICATION.replicate, (call) =>
        answerChannel(
          host,
          call,
          (replies: ReplicaReply[]) => ({ replies, full: host.store.full }),
          (envelope, replies) => this.answer(envelope, replies),
        ),
      ),
      route(REPLICATION.copy, (call) =>
        answerChannel(
          host,
          call,
          (replies: CopyReply[]) => ({ replies }),
          (envelope, replies) => this.learn(envelope, replies),
        ),
      ),
    ];
  }

  private answer(
    { storageId, requests }: wire.ReplicaRequests,
    replies: Envelopes<ReplicaReply>,
  ): void {
    if (!this.isMeant(storageId)) return;
    for (const request of requests) {
      if (request.epoch === ROOM_CHECK.epoch) {
        replies.add(ROOM_CHECK);
        continue;
      }
      const replica = this.replicas.get(request.partition);
      replica?.run(() => answerPrimary(replica, request, replies));
    }
  }

  private learn({ storageId, steps }: wire.CopySteps, replies: Envelopes<CopyReply>): void {
    for (const step of steps) {
      const { partition, epoch, number } = step;
      if (!this.isMeant(storageId) || this.isOutdated(step)) {
        replies.add({ partition, epoch, number, refused: true });
        continue;
      }
      const replica = this.replicaOf(partition);
      replica.run(async () => {
        replies.add({ partition, epoch, number, ...(await takeCopyStep(replica, step)) });
      });
    }
  }

  /**
   * Rule 3: what was meant for an earlier storage at this address is refused. So is everything
   * until the coordinator has sent a map, since the folder may be an older copy (rule 32).
   */
  private isMeant(storageId: number): boolean {
    return storageId === this.context.storageId && this.context.map.version > 0;
  }

  /** No fence is kept for a partition never held, and no assignment would drop a late copy of it. */
  private isOutdated({ partition, epoch }: wire.CopyStep): boolean {
    if (this.replicas.has(partition)) return false;
    return epoch < (this.context.map.assignments[partition]?.epoch ?? 0);
  }

  private replicaOf(partition: number): Replica {
    let replica = this.replicas.get(partition);
    if (!replica) {
      replica = new Replica(this.context, partition);
      this.replicas.set(partition, replica);
    }
    return replica;
  }
}
