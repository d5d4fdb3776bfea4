import { COORDINATOR } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Call, Route } from '../../proto/host/host.js';
import { route } from '../../proto/rpc/calls.js';

export interface LeaderStatus {
  /** 0 on a standby. */
  readonly term: number;
  /** On a standby, the leader's address if there is one. */
  readonly leader?: string;
}

/** Tells nodes and clients whether this coordinator leads. */
export class LeadershipRoute {
  private readonly calls = new Set<Call<LeaderStatus, wire.Empty>>();

  constructor(public now: LeaderStatus) {}

  announce(next: LeaderStatus): void {
    if (next.term === this.now.term && next.leader === this.now.leader) return;
    this.now = next;
    for (const call of this.calls) call.send(next);
  }

  route(): Route {
    return route(COORDINATOR.watchLeader, (call) => {
      call.listen({
        message: () => {
          this.calls.add(call);
          call.send(this.now);
        },
        close: () => this.calls.delete(call),
      });
    });
  }
}
