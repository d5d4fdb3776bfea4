import type { Host } from '../../proto/host/host.js';

/** Longer than a copy over a broken link takes to fail, so a link that stays broken stays known. */
const MEMORY_MS = 60_000;

/** The pairs of members that both reach the coordinator, and have lately failed to reach each other. */
export class BrokenLinks {
  /** For each member, when each of its peers last failed it. */
  private readonly failures = new Map<number, Map<number, number>>();

  constructor(private readonly host: Pick<Host, 'elapsed'>) {}

  broke(one: number, other: number): void {
    const nowMs = this.host.elapsed();
    this.failures.set(one, (this.failures.get(one) ?? new Map()).set(other, nowMs));
    this.failures.set(other, (this.failures.get(other) ?? new Map()).set(one, nowMs));
  }

  worked(one: number, other: number): void {
    this.failures.get(one)?.delete(other);
    this.failures.get(other)?.delete(one);
  }

  /** The member itself has failed, so its links were not to blame. */
  forget(member: number): void {
    for (const peer of this.peersOf(member)) this.worked(member, peer);
    this.failures.delete(member);
  }

  /** 0 for a link that is not known to be broken, and up to 1 for one that has only just failed. */
  suspicion(one: number, other: number): number {
    const failedMs = this.failures.get(one)?.get(other);
    if (failedMs === undefined) return 0;
    return Math.max(0, 1 - (this.host.elapsed() - failedMs) / MEMORY_MS);
  }

  countOf(member: number): number {
    return this.peersOf(member).filter((peer) => this.suspicion(member, peer) > 0).length;
  }

  private peersOf(member: number): number[] {
    return [...(this.failures.get(member)?.keys() ?? [])];
  }
}
