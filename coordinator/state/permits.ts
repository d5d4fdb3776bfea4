import { ShardlabError } from '../../proto/base/errors.js';
import { COORDINATOR, type Method } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Host, Route } from '../../proto/host/host.js';
import type { User } from '../../proto/host/roles.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import type { Publisher } from './publisher.js';

/** Rule 29: a command is carried out only while its caller still waits for it. */
export class Permits {
  private readonly run: number;

  constructor(
    private readonly host: Host,
    private readonly publisher: Publisher,
  ) {
    this.run = Math.floor(host.random() * 2 ** 32);
  }

  route(): Route {
    return unaryRoute(COORDINATOR.getPermit, () => ({
      run: this.run,
      untilMs: this.host.elapsed(),
    }));
  }

  /** Every command goes through here. `command` is given the time that is left, if there is a permit. */
  carryOut<Answer>(
    permit: wire.Permit | null,
    command: (leftMs: number | undefined) => Promise<Answer>,
  ): Promise<Answer> {
    return this.publisher.confirmingRefusal(() => command(this.check(permit)));
  }

  /** Serves a command with one request and one answer. */
  command<Request extends { permit: wire.Permit | null }, Response, SentRequest, Answer>(
    method: Method<Request, Response, SentRequest, Answer>,
    command: (request: Request, user: User | undefined) => Promise<NoInfer<Answer>>,
  ): Route {
    return unaryRoute(method, (request, user) =>
      this.carryOut(request.permit, () => command(request, user)),
    );
  }

  private check(permit: wire.Permit | null): number | undefined {
    if (!permit) return undefined;
    const leftMs = permit.untilMs - this.host.elapsed();
    if (permit.run === this.run && leftMs > 0) return leftMs;
    const cause = permit.run === this.run ? 'got the command too late' : 'has restarted';
    throw new ShardlabError('STALE_REQUEST', `The coordinator ${cause}.`);
  }
}
