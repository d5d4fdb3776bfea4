import { clientClosed } from '../../../../proto/rpc/router.js';
import { MAX_GATHERED_BYTES } from '../wire/limits.js';
import type { Reply } from '../wire/reply.js';
import { CannotRun } from '../wire/words.js';
import type { Share } from './budget.js';

interface Wish {
  readonly bytes: number;
  resolve(): void;
  reject(error: Error): void;
}

export function tooLarge(advice: string): CannotRun {
  return new CannotRun(`ERR the reply is larger than ${MAX_GATHERED_BYTES} bytes. ${advice}`);
}

/** A connection's replies that are put together from many answers, as those of MGET and SCAN are. */
export class Gathering {
  /** The part of the connection's backlog that was gathered. It counts here until it is taken. */
  unsentBytes = 0;
  private items: Buffer[] = [];
  private itemBytes = 0;
  private keptBytes = 0;
  /** For answers that are not yet among the items. */
  private reservedBytes = 0;
  private wish: Wish | undefined;
  private isClosed = false;

  constructor(
    private readonly share: Share,
    private readonly backlogBytes: () => number,
  ) {}

  /** Waits for room for the next answers. Of the earlier ones, `earlyBytes` are not yet added. */
  reserve(bytes: number, earlyBytes = 0): Promise<void> {
    if (this.isClosed) return Promise.reject(clientClosed());
    this.reservedBytes = earlyBytes;
    this.account();
    return new Promise((resolve, reject) => {
      this.wish = { bytes, resolve, reject };
      this.proceed();
    });
  }

  /** Resolves to how many answers of this size there is room for: `count`, or else one. */
  async reserveUpTo(count: number, bytes: number): Promise<number> {
    await this.reserve(bytes);
    return this.take((count - 1) * bytes) ? count : 1;
  }

  add(item: Buffer, advice: string): void {
    if (this.itemBytes + item.length > MAX_GATHERED_BYTES) throw tooLarge(advice);
    this.items.push(item);
    this.itemBytes += item.length;
  }

  get length(): number {
    return this.items.length;
  }

  /** Drops the items that came after it had this `length`. */
  rewind(length: number): void {
    for (const item of this.items.splice(length)) this.itemBytes -= item.length;
    this.letGo();
  }

  /** Counts what a command holds on the way to its reply, until `letGo`. */
  keep(bytes: number, advice: string): void {
    this.keptBytes += bytes;
    if (this.itemBytes + this.keptBytes > MAX_GATHERED_BYTES) throw tooLarge(advice);
  }

  letGo(): void {
    this.keptBytes = 0;
  }

  /** The whole reply: its start, and then the items. */
  after(start: Reply): Buffer {
    this.unsentBytes += this.itemBytes;
    return Buffer.concat([start.bytes, ...this.items]);
  }

  /** The command has ended, with a reply or an error. */
  end(): void {
    this.rewind(0);
    this.reservedBytes = 0;
  }

  proceed(): void {
    const { wish } = this;
    if (!wish || !this.take(wish.bytes)) return;
    this.wish = undefined;
    wish.resolve();
  }

  account(): void {
    this.unsentBytes = Math.min(this.unsentBytes, this.backlogBytes());
    this.share.hold(this.unsentBytes + this.itemBytes + this.keptBytes + this.reservedBytes);
  }

  close(): void {
    this.isClosed = true;
    this.wish?.reject(clientClosed());
    this.wish = undefined;
  }

  private take(bytes: number): boolean {
    if (!this.share.take(bytes, this.backlogBytes() === 0)) return false;
    this.reservedBytes += bytes;
    return true;
  }
}
