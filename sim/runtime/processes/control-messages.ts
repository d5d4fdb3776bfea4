import type { Storage } from '../../../nodes/storage/open-store.io.js';
import type { ErrorCode } from '../../../proto/base/errors.js';
import type { Served } from '../../../proto/host/served.js';
import type { Transition } from '../../../proto/host/transition.js';
import type { Access } from '../../../proto/os/access/access.io.js';
import type { ProcessHost } from '../../../proto/os/process-host.io.js';
import type { FrontProcess } from '../../fronts/start-fronts.js';
import type { CopyDigest } from '../copy-digests.js';
import type { ClusterProcess, FaultState, ProcessListener, ProcessSpec } from '../runtime.js';

/** What a child needs of the machine, beyond its `ProcessSpec`. */
export interface Placement {
  readonly dir: string;
  readonly storage: Storage;
  /** 0 picks a free one. */
  readonly port: number;
  readonly feedPort: number;
  readonly access: Access;
  readonly memoryLimitBytes: number;
}

/** What the launcher sends to a child, over the IPC channel. */
export type Order =
  | { readonly type: 'start'; readonly spec: ProcessSpec; readonly placement: Placement }
  | { readonly type: 'applyFaults'; readonly id: number; readonly faultState: FaultState }
  | { readonly type: 'inspect'; readonly detailed?: readonly number[] }
  | { readonly type: 'open-gate'; readonly id: number };

export interface Serving {
  readonly address: string;
  readonly storageId?: number;
  readonly fronts?: ClusterProcess['fronts'];
  /** The coordinator's event feed. */
  readonly feed?: string;
}

/** By front, how many of its clients' connections are open. */
export type Connections = Readonly<Record<string, number>>;

/** What a child sends back. */
export type Notice =
  | ({ readonly type: 'serving' } & Serving)
  | { readonly type: 'faultsApplied'; readonly id: number }
  | { readonly type: 'inspected'; readonly copies: CopyDigest[] }
  | { readonly type: 'transitions'; readonly transitions: readonly Transition[] }
  | { readonly type: 'served'; readonly served: Served }
  | { readonly type: 'connections'; readonly connections: Connections }
  | { readonly type: 'spoiled'; readonly method: string }
  | { readonly type: 'gate'; readonly id: number; readonly transition: Transition }
  /** Its last words. `code` marks a start that the user's options or a full disk prevented. */
  | { readonly type: 'crashed'; readonly reason: string; readonly code?: ErrorCode };

/** Makes a child a coordinator, a node or a gateway. Resolves once it serves. */
export type ProcessRole = (
  host: ProcessHost,
  spec: ProcessSpec,
  placement: Placement,
  watcher: Omit<ProcessListener, 'exit'>,
  connected: FrontProcess['connected'],
) => Promise<{
  serving: Serving;
  applyFaults(faultState: FaultState): void;
  copies?(detailed?: readonly number[]): CopyDigest[];
}>;
