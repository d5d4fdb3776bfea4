import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Host } from '../../proto/host/host.js';
import { every } from '../../proto/host/time.js';
import type { EtcdOptions } from './etcd.io.js';

const ENTRY = '#package/dist/coordinator/failover/lease-thread.io.js';
const PULSE_MS = 250;
/** A main thread that has had no turn for this many leases is hung, and no longer merely busy. */
const HUNG_LEASES = 5;

export interface RenewerData {
  readonly etcd: EtcdOptions;
  readonly hungMs: number;
}

/**
 * Renews a lease from a thread of its own, since one step of a large cluster's coordinator can
 * outlast the lease. The thread renews only while this one keeps naming the lease to it.
 */
export class LeaseRenewer {
  lease: string | undefined;
  private readonly thread: Worker;
  /** A lease that is granted before this could run out while the thread loads. */
  readonly started: Promise<unknown>;

  constructor(host: Host, etcd: EtcdOptions, leaseMs: number) {
    const workerData: RenewerData = { etcd, hungMs: HUNG_LEASES * leaseMs };
    this.thread = new Worker(createRequire(import.meta.url).resolve(ENTRY), { workerData });
    this.started = once(this.thread, 'message');
    this.thread.on('error', (error) => host.crash(error));
    this.thread.on(
      'message',
      (entry: Parameters<Host['log']> | null) => entry && host.log(...entry),
    );
    this.thread.unref();
    every(host, PULSE_MS, () => this.thread.postMessage(this.lease));
  }

  /** Renews this lease in place of the last, or none. */
  hold(lease: string | undefined): void {
    this.lease = lease;
    this.thread.postMessage(lease);
  }
}
