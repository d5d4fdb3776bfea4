import { ShardlabError } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import type { Host } from '../../proto/host/host.js';
import { checkOwner, type User } from '../../proto/host/roles.js';
import { every } from '../../proto/host/time.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import {
  checkTerms,
  firstTerms,
  fullName,
  rateOf,
  type ScanTerms,
  SILENCE_SECONDS,
  supersedes,
} from '../../proto/model/scan-terms.js';
import type { NodeQuotas } from '../quotas/node-quotas.js';
import { Backlog } from '../records/backlog.js';
import { Activity } from './activity.js';
import type { ScanScheduler } from './scheduler.js';

/** An open Scan or Follow call of a scan. */
export interface ScanCall {
  /** The scan needs its place and its workers for this call's sake. */
  readonly keepsPlace: boolean;
  steered(terms: ScanTerms): void;
  displaced?(): void;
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
  ) {
    super();
  }

  get name(): string {
    return fullName(this.terms.id, this.owner);
  }

  override displaced(): void {
    for (const call of this.calls) call.displaced?.();
  }

  /** Its client may be frozen or cut off, and must not hold up other scans for ever. */
  get isSilent(): boolean {
    return this.quietSeconds >= SILENCE_SECONDS;
  }
}

/**
 * The scans that a node serves, and the last that ended. A scan lasts while it has a call. Clients
 * choose the ids, and a node cannot know who had one first elsewhere, so each user has its own.
 */
export class ScanTable {
  private readonly running = new Map<string, ListedScan>();
  /** Oldest first. */
  private readonly ended = new Map<string, ListedScan>();
  private readonly backlogs = new Map<string, Backlog>();
  private unnamed = 0;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
    private readonly scheduler: ScanScheduler,
    private readonly quotas: NodeQuotas,
  ) {
    every(host, 1000, () => this.countSecond());
  }

  /** The user's own scan that `given` names, which is made if it is new. It is not listed until `attach`. */
  find(given: ScanTerms | null, target: string, user: User | undefined): ListedScan {
    const terms = given ? checkTerms(given) : firstTerms('');
    const known = this.named(fullName(terms.id, user?.name));
    if (known) return this.change(known, terms);
    const { revision, rps, priority, aborted } = terms;
    const id = terms.id || `${this.host.name}-${++this.unnamed}`;
    const named = { id, revision, rps, priority, aborted };
    const scan = new ListedScan(named, target, this.host.elapsed());
    scan.allowance = this.quotas.allowanceOf(user?.name);
    this.scheduler.steer(scan, rateOf(terms), priority);
    return scan;
  }

  /** Each user has one, so that frames which one does not take hold up no other's scans. */
  backlogOf({ owner }: ListedScan): Backlog {
    const backlog = this.backlogs.get(owner) ?? new Backlog(this.host);
    this.backlogs.set(owner, backlog);
    return backlog;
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
    this.ended.delete(scan.name);
    this.running.set(scan.name, scan);
  }

  detach(scan: ListedScan, call: ScanCall): void {
    if (!scan.calls.delete(call)) return;
    this.review(scan);
    if (scan.calls.size > 0) return;
    scan.endedAt = this.host.elapsed();
    this.running.delete(scan.name);
    this.ended.set(scan.name, scan);
    this.forgetOldest();
  }

  /** Frees the scan's place and workers if no call needs them. */
  review(scan: ListedScan): void {
    if (scan.terms.aborted || ![...scan.calls].some(({ keepsPlace }) => keepsPlace))
      this.scheduler.release(scan);
  }

  /** As `change`, for an id or a full name. Undefined if the scan is not known here. */
  steer(given: ScanTerms, user: User | undefined): ListedScan | undefined {
    const { id, revision, rps, priority, aborted } = given;
    const terms = checkTerms({ id: id.split('@')[0], revision, rps, priority, aborted });
    const scan =
      this.named(fullName(id, user?.name)) ??
      this.named(id) ??
      this.all().findLast((each) => each.terms.id === id);
    if (scan) checkOwner(user, scan.owner, 'scan');
    return scan && this.change(scan, terms);
  }

  private named(name: string): ListedScan | undefined {
    return this.running.get(name) ?? this.ended.get(name);
  }

  private all(): ListedScan[] {
    return [...this.ended.values(), ...this.running.values()];
  }

  /** Gives the scan these terms if they are newer. */
  private change(scan: ListedScan, terms: ScanTerms): ListedScan {
    if (!supersedes(terms, scan.terms)) return scan;
    scan.terms = terms;
    this.scheduler.steer(scan, rateOf(terms), terms.priority);
    for (const call of [...scan.calls]) call.steered(terms);
    if (terms.aborted) this.scheduler.release(scan);
    return scan;
  }

  /** All scans, or those with this id or full name. */
  list(id: string): wire.ScanEntry.$Properties[] {
    this.forgetOldest();
    return this.all()
      .filter(({ terms, name }) => id === '' || terms.id === id || name === id)
      .map((scan) => ({
        terms: scan.terms,
        owner: scan.owner,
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
