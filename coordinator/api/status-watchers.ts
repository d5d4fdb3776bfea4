import { COORDINATOR } from '../../proto/base/methods.js';
import type { Call, Host, Route } from '../../proto/host/host.js';
import { coalesced } from '../../proto/host/time.js';
import { route } from '../../proto/rpc/calls.js';
import type { Status } from './status.js';

/** The callers of WatchStatus. One that lags skips to the newest status. */
export class StatusWatchers {
  /** The status may have changed. */
  readonly update: () => void;
  /** What each was last sent, in short. */
  private readonly watchers = new Map<Call<Status, unknown>, string>();

  /** `outline` is cheap, and changes whenever the watchers need a new status. */
  constructor(host: Host, status: () => Status, outline: () => string) {
    this.update = coalesced(host, () => {
      if (this.watchers.size === 0) return;
      const summary = outline();
      let current: Status | undefined;
      for (const [call, sent] of this.watchers) {
        if (sent === summary || !call.writable) continue;
        this.watchers.set(call, summary);
        current ??= status();
        call.send(current);
      }
    });
  }

  route(): Route {
    return route(COORDINATOR.watchStatus, (call) => {
      call.listen({
        message: () => {},
        drain: this.update,
        close: () => this.watchers.delete(call),
      });
      this.watchers.set(call, '');
      this.update();
    });
  }
}
