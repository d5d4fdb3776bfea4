import { COORDINATOR } from '../../proto/base/methods.js';
import type { Call, Host, Route, Timer } from '../../proto/host/host.js';
import { coalesced } from '../../proto/host/time.js';
import { route } from '../../proto/rpc/calls.js';
import type { Status } from './status.js';

/** A move makes a version of the map every few milliseconds, and a status visits every partition. */
const MOVING_INTERVAL_MS = 250;

/** What tells, at little cost, whether the status has changed. */
export interface StatusOutline {
  readonly version: number;
  /** Changes with whatever a watcher may be waiting for. */
  readonly landmarks: string;
  readonly isMoving: boolean;
}

/** The callers of WatchStatus. One that lags skips to the newest status. */
export class StatusWatchers {
  /** The status may have changed. */
  readonly update: () => void;
  /** What each was last sent, in short. */
  private readonly watchers = new Map<Call<Status, unknown>, StatusOutline | undefined>();
  private pause: Timer | undefined;

  constructor(host: Host, status: () => Status, outline: () => StatusOutline) {
    this.update = coalesced(host, () => {
      if (this.watchers.size === 0) return;
      const now = outline();
      const canWait = now.isMoving && this.pause !== undefined;
      let current: Status | undefined;
      for (const [call, sent] of this.watchers) {
        const isKnown =
          sent?.landmarks === now.landmarks && (canWait || sent.version === now.version);
        if (isKnown || !call.writable) continue;
        this.watchers.set(call, now);
        current ??= status();
        call.send(current);
      }
      if (!current || !now.isMoving) return;
      this.pause ??= host.after(MOVING_INTERVAL_MS, () => {
        this.pause = undefined;
        this.update();
      });
    });
  }

  route(): Route {
    return route(COORDINATOR.watchStatus, (call) => {
      call.listen({
        message: () => {},
        drain: this.update,
        close: () => this.watchers.delete(call),
      });
      this.watchers.set(call, undefined);
      this.update();
    });
  }
}
