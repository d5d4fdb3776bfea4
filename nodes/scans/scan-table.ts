import { checkOwner, type User } from '../../proto/access/roles.js';
import { ShardlabError } from '../../proto/errors.js';
import type { Host } from '../../proto/host.js';
import type { PartitionMap } from '../../proto/partition-map.js';
import {
  checkTerms,
  firstTerms,
  rateOf,
  type ScanTerms,
  SILENCE_SECONDS,
  supersedes,
} from '../../proto/scan-terms.js';
import { every } from '../../proto/time.js';
import type { wire } from '../../proto/wire.js';
import type { NodeQuotas } from '../quotas/node-quotas.js';
import { Activity, type Scheduler } from './scheduler.js';

/** An open Scan or Follow call of a scan. */
export interface ScanCall {
  /** The scan needs its place and its workers for this call's sake. */
  readonly keepsPlace: boolean;
  steered(terms: ScanTerms): void;
}

/** One scan on one node, across its calls. */
export class ListedScan extends Activity {
  readonly calls = new Set<ScanCall>();
  records = 0;
  partitionsDone = 0;
  endedAt: number | undefined;
  /** Since its client last sent or took anything. Counted, so that a node's own pause adds none. */
  quietSeconds = 0;

  constructor(
    public terms: ScanTerms,
    readonly target: string,
    readonly startedAt: number,
    /** The user who started it. */
    readonly owner: string | undefined,
  ) {
    super();
  }

  /** Its client may be frozen or cut off, and must not hold up other scans for ever. */
  get isSilent(): boolean {
    return this.quietSeconds >= SILENCE_SECONDS;
  }
}

/** The scans that a node serves, and the last that ended. A scan lasts while it has a call. */
export class ScanTable {
  private readonly running = new Map<string, ListedScan>();
  /** Oldest first. */
  private readonly ended = new Map<string, ListedScan>();
  private unnamed = 0;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
    private readonly scheduler: Scheduler,
    private readonly quotas: NodeQuotas,
  ) {
    every(host, 1000, () => this.countSecond());
  }

  /** The scan that `given` names, which is made if it is new. It is not listed until `attach`. */
  find(given: ScanTerms | null, target: string, user: User | undefined): ListedScan {
    const terms = given ? checkTerms(given) : firstTerms('');
    const known = this.steer(terms, user);
    if (known) return known;
    const { revision, rps, priority, aborted } = terms;
    const id = terms.id || `${this.host.name}-${++this.unnamed}`;
    const named = { id, revision, rps, priority, aborted };
    const scan = new ListedScan(named, target, this.host.elapsed(), user?.name);
    scan.allowance = this.quotas.allowanceOf(user?.name);
    this.scheduler.steer(scan, rateOf(terms), priority);
    return scan;
  }

  /** Throws if the scan may not read here now. */
  admit(scan: ListedScan): void {
    if (scan.terms.aborted) throw scanAborted();
    this.scheduler.admit(scan);
  }

  attach(scan: ListedScan, call: ScanCall): void {
    scan.calls.add(call);
    scan.endedAt = undefined;
    scan.quietSeconds = 0;
    this.ended.delete(scan.terms.id);
    this.running.set(scan.terms.id, scan);
  }

  detach(scan: ListedScan, call: ScanCall): void {
    if (!scan.calls.delete(call)) return;
    this.review(scan);
    if (scan.calls.size > 0) return;
    scan.endedAt = this.host.elapsed();
    this.running.delete(scan.terms.id);
    this.ended.set(scan.terms.id, scan);
    this.forgetOldest();
  }

  /** Frees the scan's place and workers if no call needs them. */
  review(scan: ListedScan): void {
    if (scan.terms.aborted || ![...scan.calls].some(({ keepsPlace }) => keepsPlace))
      this.scheduler.release(scan);
  }

  /** Gives the scan these terms if they are newer. Undefined if it is not known here. */
  steer(terms: ScanTerms, user: User | undefined): ListedScan | undefined {
    const scan = this.running.get(terms.id) ?? this.ended.get(terms.id);
    if (scan) checkOwner(user, scan.owner, 'scan');
    if (!scan || !supersedes(terms, scan.terms)) return scan;
    scan.terms = terms;
    this.scheduler.steer(scan, rateOf(terms), terms.priority);
    for (const call of [...scan.calls]) call.steered(terms);
    if (terms.aborted) this.scheduler.release(scan);
    return scan;
  }

  /** All scans, or the one with this id. */
  list(id: string): wire.ScanEntry.$Properties[] {
    this.forgetOldest();
    const scans = [...this.ended.values(), ...this.running.values()];
    return scans
      .filter(({ terms }) => id === '' || terms.id === id)
      .map((scan) => ({
        terms: scan.terms,
        target: scan.target,
        state: this.stateOf(scan),
        workers: scan.workers,
        records: scan.records,
        partitionsDone: scan.partitionsDone,
        elapsedMs: (scan.endedAt ?? this.host.elapsed()) - scan.startedAt,
      }));
  }

  private countSecond(): void {
    for (const scan of this.running.values()) {
      scan.quietSeconds++;
      if (scan.isSilent) this.review(scan);
    }
  }

  private stateOf(scan: ListedScan): string {
    if (scan.terms.aborted) return 'aborted';
    if (scan.endedAt !== undefined) return 'ended';
    if (scan.workers === 0) return scan.isSilent ? 'silent' : 'waiting';
    return this.scheduler.isSuspended(scan) ? 'suspended' : 'running';
  }

  private forgetOldest(): void {
    for (const id of this.ended.keys()) {
      if (this.ended.size <= this.map.settings.queryMaxDone) return;
      this.ended.delete(id);
    }
  }
}

export function scanAborted(): ShardlabError {
  return new ShardlabError('ABORTED', 'An operator aborted the scan.');
}
