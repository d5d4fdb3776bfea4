import type { Host, Timer } from '../../../../proto/host/host.js';
import { coalesced } from '../../../../proto/host/time.js';

/** What a connection may hold however full a budget is, so that small commands always run. */
const FREE_BYTES = 64 * 1024;
const REVIEW_MS = 250;

/** A connection, as a budget knows it. */
export interface Holder {
  /** There may be room. It asks again within this call. */
  wake(): void;
  /** Its client has stopped sending a request, or reading the replies. */
  hasStalled(): boolean;
  evict(): void;
}

/** One connection's part of a budget. */
export interface Share {
  /**
   * Adds to what it holds, or returns false and wakes its holder later. `isVital` says that the
   * connection can let go of nothing until it has this.
   */
  take(bytes: number, isVital: boolean): boolean;
  /** Says what it holds in all. */
  hold(bytes: number): void;
}

interface Account {
  readonly holder: Holder;
  bytes: number;
}

/**
 * Memory that a gateway's connections share. Each may hold half of a command and wait for the rest,
 * so one at a time may overdraw it until that command is done. While any waits, those whose
 * clients have stalled are closed.
 */
export class Budget {
  usedBytes = 0;
  private readonly large = new Set<Account>();
  /** In the order in which they asked. */
  private readonly waiting = new Set<Account>();
  private woken: Account | undefined;
  private overdraft: { readonly account: Account; readonly fromBytes: number } | undefined;
  private review: Timer | undefined;
  private readonly wakeSoon: () => void;

  constructor(
    private readonly host: Host,
    readonly limitBytes: number,
  ) {
    this.wakeSoon = coalesced(host, () => this.wake());
  }

  shareOf(holder: Holder): Share {
    const account = { holder, bytes: 0 };
    return {
      take: (bytes, isVital) => this.take(account, bytes, isVital),
      hold: (bytes) => this.hold(account, bytes),
    };
  }

  private take(account: Account, bytes: number, isVital: boolean): boolean {
    const isNext = this.waiting.size === 0 || this.woken === account;
    const fits =
      account.bytes + bytes <= FREE_BYTES || (isNext && this.usedBytes < this.limitBytes);
    if (!fits && isNext && isVital)
      this.overdraft ??= { account, fromBytes: Math.max(account.bytes, FREE_BYTES) };
    if (fits || (isVital && this.overdraft?.account === account)) {
      this.hold(account, account.bytes + bytes);
      return true;
    }
    this.waiting.add(account);
    // A woken one has had its answer, and asking for it again at once would never end.
    if (!this.woken) this.wakeSoon();
    this.review ??= this.host.after(REVIEW_MS, () => this.evictStalled());
    return false;
  }

  private hold(account: Account, bytes: number): void {
    const hasFallen = bytes < account.bytes;
    this.usedBytes += bytes - account.bytes;
    account.bytes = bytes;
    if (bytes > FREE_BYTES) this.large.add(account);
    else this.large.delete(account);
    if (!hasFallen) return;
    if (this.overdraft?.account === account && bytes <= this.overdraft.fromBytes)
      this.overdraft = undefined;
    if (this.waiting.size > 0) this.wakeSoon();
  }

  private wake(): void {
    for (const account of [...this.waiting]) {
      if (this.usedBytes >= this.limitBytes && this.overdraft) return;
      this.waiting.delete(account);
      this.woken = account;
      account.holder.wake();
      this.woken = undefined;
    }
  }

  private evictStalled(): void {
    this.review = undefined;
    if (this.waiting.size === 0) return;
    for (const { holder } of this.large) if (holder.hasStalled()) holder.evict();
    this.review = this.host.after(REVIEW_MS, () => this.evictStalled());
  }
}
