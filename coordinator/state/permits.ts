import { ShardlabError } from '../../proto/base/errors.js';
import { COORDINATOR } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Host, Route } from '../../proto/host/host.js';
import { unaryRoute } from '../../proto/rpc/calls.js';

/** Rule 29: a command is carried out only while its caller still waits for it. */
export class Permits {
  private readonly run: number;

  constructor(private readonly host: Host) {
    this.run = Math.floor(host.random() * 2 ** 32);
  }

  route(): Route {
    return unaryRoute(COORDINATOR.getPermit, () => ({
      run: this.run,
      untilMs: this.host.elapsed(),
    }));
  }

  /** Throws if the permit has ended. Otherwise gives the time that is left, if there is a permit. */
  check(permit: wire.Permit | null): number | undefined {
    if (!permit) return undefined;
    const leftMs = permit.untilMs - this.host.elapsed();
    if (permit.run === this.run && leftMs > 0) return leftMs;
    const cause = permit.run === this.run ? 'got the command too late' : 'has restarted';
    throw new ShardlabError('STALE_REQUEST', `The coordinator ${cause}.`);
  }
}
