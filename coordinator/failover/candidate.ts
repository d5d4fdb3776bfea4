import { invariant, ShardlabError } from '../../proto/base/errors.js';
import { COORDINATOR, JOBS, type Method, QUOTAS, UDF } from '../../proto/base/methods.js';
import type { CoordinatorHost, Host, Route } from '../../proto/host/host.js';
import { LeadershipRoute } from '../api/leadership-route.js';
import type { Election } from './election.js';
import { TermHost } from './term-host.js';

const ANSWERED_ELSEWHERE: readonly Method<unknown, unknown>[] = [
  COORDINATOR.watchLeader,
  JOBS.tally,
  UDF.check,
];

/** All that only the leader answers. */
const LEADER_METHODS: readonly Method<unknown, unknown>[] = [COORDINATOR, JOBS, QUOTAS, UDF]
  .flatMap((service) => Object.values(service))
  .filter((method) => !ANSWERED_ELSEWHERE.includes(method));

/** What running reads, writes, scans and jobs need. It is answered even while nothing can be stored. */
const VITAL_METHODS: readonly Method<unknown, unknown>[] = [
  COORDINATOR.session,
  COORDINATOR.getMap,
  COORDINATOR.watchMap,
  JOBS.list,
  JOBS.show,
  QUOTAS.draw,
  UDF.fetch,
];

/** Starts a coordinator on `host`. Resolves to what must be closed at the end of its term. */
export type Lead = (host: CoordinatorHost) => Promise<{ close(): void }>;

/** One of several coordinators. It is a standby, but for the terms that it wins. */
export class Candidate {
  private readonly leadership = new LeadershipRoute({ term: 0 });
  private leading: TermHost | undefined;

  constructor(
    private readonly host: Host,
    private readonly election: Election,
    private readonly lead: Lead,
  ) {}

  /** Its map is frozen while nothing can be stored, and so may show a dead node as active. */
  get stall(): string | undefined {
    const { trouble } = this.election;
    return (
      trouble &&
      `The coordinator cannot store its state, so nothing fails over or changes. ${trouble}`
    );
  }

  get state(): 'leading' | 'standby' | 'leaderless' | 'stalled' {
    if (this.stall) return 'stalled';
    const { term, leader } = this.leadership.now;
    return term > 0 ? 'leading' : leader ? 'standby' : 'leaderless';
  }

  /** Serves, and stands for election for as long as the process lives. Resolves to the address. */
  async start(): Promise<string> {
    const routes = LEADER_METHODS.map((method) => this.routeOf(method));
    const address = await this.host.serve([...routes, this.leadership.route()]);
    this.stand(address).catch((error) => this.host.crash(error));
    return address;
  }

  private async stand(address: string): Promise<never> {
    const { host, leadership } = this;
    for (;;) {
      const term = await this.election.campaign(address, (leader) => {
        if (leader && leader !== leadership.now.leader) host.log('info', 'Standing by', { leader });
        leadership.announce({ term: 0, leader });
      });
      const leading = new TermHost(host, address, term);
      const started = await this.lead({ ...leading.host, candidacy: this });
      invariant(
        leading.routes.every(
          ({ method }) => LEADER_METHODS.includes(method) || method === COORDINATOR.watchLeader,
        ),
        'a candidate passes on every method that a coordinator serves',
      );
      this.leading = leading;
      leadership.announce({ term: term.number });
      host.log('info', 'Leading', { term: term.number });
      await term.ended;
      this.leading = undefined;
      leadership.announce({ term: 0 });
      leading.end();
      started.close();
      host.log('warn', 'No longer leading', { term: term.number });
    }
  }

  private routeOf(method: Method<unknown, unknown>): Route {
    return {
      method,
      handle: (call) => {
        const route = this.leading?.routes.find((each) => each.method === method);
        const stall = VITAL_METHODS.includes(method) ? undefined : this.stall;
        if (stall) call.close(new ShardlabError('FORBIDDEN', stall));
        else if (route) route.handle(call);
        else call.close(this.refusal());
      },
    };
  }

  private refusal(): ShardlabError {
    const { leader } = this.leadership.now;
    return new ShardlabError(
      'NOT_LEADER',
      `This coordinator is a standby, and ${leader ?? 'none that it knows'} leads. ` +
        'Give --coordinator the addresses of them all, with commas between.',
    );
  }
}
