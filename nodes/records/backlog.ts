import { ShardlabError } from '../../proto/base/errors.js';
import type { Host, Stream, Timer } from '../../proto/host/host.js';

export const BACKLOG_BYTES = 64 * 1024 * 1024;
/** Counted in ticks, so that a node that was paused does not wake up and blame its callers. */
const TICK_MS = 500;
const TIMEOUT_TICKS = 10;

type Sender = Pick<Stream<never, never>, 'writable' | 'close'>;

interface Lag {
  bytes: number;
  ticks: number;
  broken(): void;
}

/**
 * What a node has sent to callers that lag. While that is too much, large answers wait, and a
 * caller that has lagged for 5 s loses its call, so that it cannot hold up the others for ever.
 */
export class Backlog {
  private readonly lags = new Map<Sender, Lag>();
  private bytes = 0;
  private ticker: Timer | undefined;

  constructor(private readonly host: Host) {}

  get isFull(): boolean {
    return this.bytes >= BACKLOG_BYTES;
  }

  /** Call after a send. `broken` hears if the call is closed for lagging. */
  sent(call: Sender, bytes: number, broken: () => void): void {
    if (call.writable) return;
    const lag = this.lags.get(call) ?? { bytes: 0, ticks: 0, broken };
    lag.bytes += bytes;
    this.bytes += bytes;
    this.lags.set(call, lag);
    if (this.isFull) this.ticker ??= this.host.after(TICK_MS, () => this.tick());
  }

  /** The call has drained, or has ended. */
  clear(call: Sender): void {
    this.bytes -= this.lags.get(call)?.bytes ?? 0;
    this.lags.delete(call);
  }

  private tick(): void {
    const { host } = this;
    for (const [call, lag] of this.isFull ? this.lags : []) {
      if (++lag.ticks < TIMEOUT_TICKS) continue;
      this.clear(call);
      const message = `${host.name} is short of memory, and this call did not take its answers.`;
      call.close(new ShardlabError('UNREACHABLE', message));
      lag.broken();
    }
    this.ticker = this.isFull ? host.after(TICK_MS, () => this.tick()) : undefined;
  }
}
