import type { NodeHost } from '../../../../proto/host/host.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import type { Client } from '../../../client/client.js';
import type { FrontContext } from '../../front.js';
import type { ActiveFaults } from './active-faults.js';
import type { KnownSets } from './known-sets.js';

/** How long a request is held through a failover if its client sets no timeout. */
export const HOLD_MS = 10_000;

/** What the connections of one node share. */
export interface Server {
  readonly host: NodeHost;
  readonly map: PartitionMap;
  readonly served: FrontContext['served'];
  readonly faults: ActiveFaults;
  readonly sets: KnownSets;
  resultOf(error: unknown): number;
}

/** One request, and the way back to its client. */
export interface Exchange extends Server {
  /** With the rights of the connection's user. It takes each request to its partition's primary. */
  readonly client: Client;
  /** Undefined in a cluster that is open to all. */
  readonly user: string | undefined;
  /** Aborts when the connection closes. */
  readonly signal: AbortSignal;
  /** Sends these messages in one frame. */
  send(messages: readonly Buffer[]): void;
  /** Resolves once the client has taken most of what was sent, or has gone. */
  drained(): Promise<void>;
}
