import type { CoordinatorHost } from '../../proto/host/host.js';

/** One coordinator's time as the leader. A save that comes after its end never resolves. */
export interface LeaderTerm extends Pick<CoordinatorHost, 'loadState' | 'saveState'> {
  /** Higher than that of every earlier term. */
  readonly number: number;
  /** Resolves once it is known to be over. It may have been over for some time. */
  readonly ended: Promise<unknown>;
}

export interface Election {
  /** Why no state can be stored at present, and the way out. */
  readonly trouble: string | undefined;
  /** Resolves once `address` leads. Until then, tells `onLeader` who does. */
  campaign(address: string, onLeader: (leader: string | undefined) => void): Promise<LeaderTerm>;
}
