import { bytesPerSecond } from '../../../proto/base/byte-rate.js';
import { badInput } from '../../../proto/base/errors.js';
import type { Host } from '../../../proto/host/host.js';
import type { UserEntry } from '../../../proto/host/keyring.js';
import { type Duration, durationMs } from '../../../proto/host/time.js';
import type { Carrier } from './carrier.js';

interface LogEntry {
  /** Simulated milliseconds since the runtime began. */
  readonly atMs: number;
  readonly process: string;
  readonly level: 'info' | 'warn' | 'error';
  readonly message: string;
  readonly fields?: object;
}

export interface VirtualOptions {
  /** Decides every delay and every random choice. 1 unless given. */
  readonly seed?: number;
  /** With "disk", a node keeps its synced data across a restart. "memory" unless given. */
  readonly storage?: 'memory' | 'disk';
  readonly network?: {
    /** The least time from one process to another. 0.2 ms unless given. */
    readonly latency?: Duration;
    /** The most that is added to the latency, drawn for each message. 0.8 ms unless given. */
    readonly jitter?: Duration;
    /** What each process can send, and receive, in a second. "1Gbit" unless given. */
    readonly bandwidth?: number | string;
    /** A call's unread bytes at which its sender is told to wait. 256 KiB unless given. */
    readonly windowBytes?: number;
    /** A restarted node listens where it did before, as when a real one gets its old port back. */
    readonly keepAddresses?: boolean;
    readonly carrier?: Carrier;
  };
  readonly disk?: {
    /** A sync takes from half to one and a half times this. 1 ms unless given. */
    readonly sync?: Duration;
    /** The coordinator's `sync`, if it is another. A longer one gathers more changes in each map. */
    readonly coordinatorSync?: Duration;
    /** What each disk can write in a second. No limit unless given. */
    readonly bandwidth?: number | string;
  };
  /** A disk is charged this much for each record of a copy's chunk, and for nothing else. */
  readonly copiedRecordBytes?: number;
  /** The bytes at which a node's store is full. */
  readonly storeLimitBytes?: number;
  /** With more than one, they elect a leader and share one state. */
  readonly coordinators?: number;
  /** With "small", the seed lowers limits on frames, batches, pages and steps. */
  readonly limits?: 'usual' | 'small';
  /** Sets those limits itself. */
  readonly tune?: Host['tune'];
  /** Servers admit only these, and the launcher. */
  readonly users?: readonly UserEntry[];
  readonly log?: (entry: LogEntry) => void;
}

export interface NetworkModel {
  readonly latencyMs: number;
  readonly jitterMs: number;
  readonly msPerByte: number;
  readonly windowBytes: number;
  readonly carrier?: Carrier;
}

export interface DiskModel {
  readonly syncMs: number;
  readonly msPerByte: number;
}

export function networkModel({ network = {} }: VirtualOptions): NetworkModel {
  const { latency = 0.2, jitter = 0.8, bandwidth = '1Gbit', windowBytes = 256 * 1024 } = network;
  if (!(windowBytes >= 1)) throw badInput(`windowBytes must be at least 1, not ${windowBytes}.`);
  return {
    latencyMs: durationMs(latency),
    jitterMs: durationMs(jitter),
    msPerByte: 1000 / bytesPerSecond(bandwidth),
    windowBytes,
    carrier: network.carrier,
  };
}

export function diskModel({ disk = {} }: VirtualOptions, process = ''): DiskModel {
  const { sync = 1, coordinatorSync = sync, bandwidth = Infinity } = disk;
  return {
    syncMs: durationMs(process === 'coordinator' ? coordinatorSync : sync),
    msPerByte: 1000 / bytesPerSecond(bandwidth),
  };
}
