// Stands for etcd: one leader's key under a lease, and a state that only its holder can replace.

import type { Election, LeaderTerm } from '../../../coordinator/failover/election.js';
import type { CoordinatorHost, Host, Timer } from '../../../proto/host/host.js';
import { sleep } from '../../../proto/host/time.js';

/** The shortest that etcd grants. */
const LEASE_MS = 2000;
const POLL_MS = 250;

type StateStore = Pick<CoordinatorHost, 'loadState' | 'saveState'>;

/** Where a candidate stores, if the write is still wanted when it arrives. Resolves either way. */
type GuardedStore = (isWanted: () => boolean) => StateStore;

interface Lease {
  readonly name: string;
  readonly address: string;
  readonly term: number;
  expiry: Timer;
  /** Its holder cannot reach the store, and so does not learn that the lease is gone. */
  isCutOff: boolean;
}

export class VirtualElection {
  private lease: Lease | undefined;
  private latest: Lease | undefined;

  /** No fault touches `clock`. */
  constructor(private readonly clock: Host) {}

  /** The process that won the latest term. */
  get leader(): string | undefined {
    return this.latest?.name;
  }

  /** Ends the lease, of which its holder hears only once what this returns is called. */
  revoke(): (() => void) | undefined {
    const { lease } = this;
    if (!lease) return undefined;
    this.lease = undefined;
    lease.isCutOff = true;
    return () => {
      lease.isCutOff = false;
    };
  }

  /** The election as the process `name` sees it. */
  seenBy(name: string, host: Host, store: GuardedStore): Election {
    return {
      trouble: undefined,
      campaign: async (address, onLeader) => {
        for (; this.lease; await sleep(host, POLL_MS))
          onLeader(this.lease.address === address ? undefined : this.lease.address);
        const term = (this.latest?.term ?? 0) + 1;
        const lease = { name, address, term, expiry: this.expiryOf(term), isCutOff: false };
        this.lease = this.latest = lease;
        return this.termOf(lease, host, store);
      },
    };
  }

  private termOf(lease: Lease, host: Host, store: GuardedStore): LeaderTerm {
    const holds = (): boolean => this.lease === lease;
    const renew = async (): Promise<void> => {
      for (; holds() || lease.isCutOff; await sleep(host, POLL_MS)) {
        if (!holds()) continue;
        lease.expiry.cancel();
        lease.expiry = this.expiryOf(lease.term);
      }
    };
    const { loadState, saveState } = store(holds);
    return {
      number: lease.term,
      ended: renew(),
      loadState,
      saveState: async (state, part) => {
        await saveState(state, part);
        if (!holds()) await new Promise(() => {});
      },
    };
  }

  private expiryOf(term: number): Timer {
    return this.clock.after(LEASE_MS, () => {
      if (this.lease?.term === term) this.lease = undefined;
    });
  }
}
