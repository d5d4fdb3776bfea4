import type { Member } from '../membership/member.js';

/** Bounds how many copies each node sends, and receives, at once. */
export class CopySlots {
  private readonly sending = new Map<Member, number>();
  private readonly receiving = new Map<Member, number>();
  /**
   * The broken links that a copy is trying. Such a copy may hang for long, so there is one to a
   * link, and it takes no room from the others.
   */
  private readonly probed = new Set<string>();

  constructor(private readonly isBroken: (source: Member, target: Member) => boolean) {}

  canReceive(target: Member, limit: number): boolean {
    return (this.receiving.get(target) ?? 0) < limit && !target.load?.full;
  }

  canSend(source: Member, target: Member, limit: number): boolean {
    if (source.health !== 'ready' || (this.sending.get(source) ?? 0) >= limit) return false;
    return !this.isBroken(source, target) || !this.probed.has(linkOf(source, target));
  }

  /** Takes the room for one copy. Returns what gives it back. */
  take(source: Member, target: Member): () => void {
    if (this.isBroken(source, target)) {
      const link = linkOf(source, target);
      this.probed.add(link);
      return () => this.probed.delete(link);
    }
    this.count(source, target, 1);
    return () => this.count(source, target, -1);
  }

  private count(source: Member, target: Member, change: number): void {
    this.sending.set(source, (this.sending.get(source) ?? 0) + change);
    this.receiving.set(target, (this.receiving.get(target) ?? 0) + change);
  }
}

function linkOf(source: Member, target: Member): string {
  return `${source.storageId} ${target.storageId}`;
}
