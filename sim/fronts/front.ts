import type { z } from 'zod';
import type { NodeExtension } from '../../nodes/extensions/extension.js';
import type { RunningNode } from '../../nodes/node.js';
import type { ByteStream } from '../../proto/host/byte-stream.js';
import type { Host } from '../../proto/host/host.js';
import type { Served } from '../../proto/host/served.js';
import type { Duration } from '../../proto/host/time.js';
import type { ClusterShape } from '../../proto/model/settings.js';
import type { Client } from '../client/client.js';
import type { SecondaryIndexes } from '../shell/secondary-indexes.js';
import type { FileFormat } from '../transfer/read/file-formats.js';
import type { ConnectionLimit } from './connection-limit.js';

/** A protocol that outside clients speak. Its key in the registry names its flags and its process. */
export interface Front {
  /** Its name as people write it. */
  readonly title: string;
  /** Every node listens on a port of its own, or one gateway process listens for the cluster. */
  readonly runsOn: 'node' | 'gateway';
  /** Its address is a URL, and not "host:port". With TLS the scheme gains an "s". */
  readonly scheme?: 'http';
  readonly connections: ConnectionLimit;
  /** How long its clients retry a read or a write, if not as long as the library's. */
  readonly timeout?: Duration;
  /** Its own kinds of fault, by the word after `do`. They hold until undone. */
  readonly faults?: Readonly<Record<string, FrontFault>>;
  /** Why outside clients cannot use a cluster of this shape, if so. A scenario's own workloads still may. */
  problem?(shape: Pick<ClusterShape, 'partitions'>): string | undefined;
  /** Its requests on every node, which it sends with `client.routing.route({ partition, extension })`. */
  readonly extension?: NodeExtension;
  /** The exports or backups of the system that it stands for, wherever a file is data. */
  readonly files?: FileFormat;
  /** Where the shell's CREATE INDEX declares an index for its clients. */
  readonly secondaryIndexes?: SecondaryIndexes;
  /** Makes what it needs in the cluster, as an admin. It runs at each start of the cluster. */
  prepare?(client: Client): Promise<void>;
  /** Called once in each process that listens. What it returns is given each connection. */
  start(context: FrontContext): (stream: ByteStream) => void;
}

/** What a front has of the process in which it runs. */
export interface FrontContext {
  /** If it has `users`, the front must admit only them. */
  readonly host: Host;
  /** Set if the front runs on nodes. Each entry of the node's map has that node's `fronts`. */
  readonly node?: RunningNode;
  /**
   * The one client of an admitted token's user, with that user's rights and never those of the
   * process. It is closed when the token is revoked. Without users, all share one.
   */
  clientOf(token?: string): Client;
  /** The front's own faults that hold now, oldest first. An id is never used again. */
  faults(): readonly { readonly id: number; readonly fault: { readonly do: string } }[];
  /** Call before sending records to a client, so that a scenario knows that a fault met a reader. */
  served(
    served: Pick<Served, 'set' | 'records' | 'writes'> & Partial<Pick<Served, 'caller'>>,
  ): void;
}

export interface FrontFault<Schema extends z.ZodObject = z.ZodObject> {
  /** Strict, described and without transforms, with `do` as a literal. */
  readonly schema: Schema;
  /** What is wrong with a combination of fields, each of which fits the schema. */
  problem?(fault: z.infer<Schema>): string | undefined;
  /** Such as "throttle the table users". */
  describe(fault: z.infer<Schema>): string;
  /** Its fields, for chaos. */
  draw?(dice: FaultDice): object;
}

export interface FaultDice {
  pick<Item>(items: readonly Item[]): Item;
  /** A whole number, of any order of magnitude between the two. */
  spread(least: number, most: number): number;
}
