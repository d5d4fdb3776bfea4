import { ShardlabError } from '../../proto/base/errors.js';
import type { Host } from '../../proto/host/host.js';
import { rankOf } from '../../proto/host/roles.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import type { Activity } from './activity.js';

/**
 * A node's places and workers. One user may have them all while nobody else asks, and gives some
 * back when another does.
 */
export class Places {
  /** Oldest first. */
  private readonly holders = new Set<Activity>();
  private workers = 0;

  constructor(
    private readonly host: Host,
    private readonly map: Pick<PartitionMap, 'settings'>,
  ) {}

  get taken(): number {
    return this.holders.size;
  }

  /** Gives the activity its first worker, unless it has one. Throws FORBIDDEN at a limit. */
  admit(activity: Activity): void {
    if (this.holders.has(activity)) return;
    const { scanMaxActive, queryThreadsLimit } = this.map.settings;
    if (this.taken >= scanMaxActive) {
      const loser = this.loserTo(activity, () => 1);
      if (!loser) throw this.forbidden(`runs ${this.taken} scans`, 'scan-max-active');
      this.takeWorkers(loser, loser.workers);
    } else if (this.workers >= queryThreadsLimit) {
      const loser = this.loserTo(activity, ({ workers }) => workers);
      if (!loser) throw this.forbidden(`has ${this.workers} workers busy`, 'query-threads-limit');
      this.takeWorkers(loser, 1);
    }
    this.holders.add(activity);
    this.staff(activity, 1);
  }

  release(activity: Activity): void {
    if (this.holders.delete(activity)) this.staff(activity, 0);
  }

  /** Gives an activity that has a place as near to `wanted` workers as the limits allow. */
  restaff(activity: Activity, wanted: number): void {
    if (!this.holders.has(activity)) return;
    const { queryThreadsLimit, singleQueryThreads } = this.map.settings;
    const free = queryThreadsLimit - this.workers + activity.workers;
    this.staff(activity, Math.max(1, Math.min(wanted, free, singleQueryThreads)));
  }

  /**
   * The newest activity of the user who holds most, if that is more than the newcomer's user
   * would then hold, or as much for a weaker role. A stronger role loses nothing.
   */
  private loserTo({ owner }: Activity, weigh: (holder: Activity) => number): Activity | undefined {
    const held = new Map<string, number>();
    for (const holder of this.holders)
      held.set(holder.owner, (held.get(holder.owner) ?? 0) + weigh(holder));
    const rank = (name: string): number => rankOf(this.host.users?.named(name));
    const wanted = (held.get(owner) ?? 0) + 1;
    const [richest] = [...held]
      .filter(([name]) => rank(name) <= rank(owner))
      .filter(
        ([name, amount]) => amount > wanted || (amount === wanted && rank(name) < rank(owner)),
      )
      .sort(([, one], [, other]) => other - one);
    return [...this.holders]
      .filter((holder) => holder.owner === richest?.[0])
      .sort((one, other) => weigh(one) - weigh(other))
      .at(-1);
  }

  private takeWorkers(loser: Activity, workers: number): void {
    this.staff(loser, loser.workers - workers);
    if (loser.workers > 0) return;
    this.holders.delete(loser);
    loser.displaced();
  }

  private staff(activity: Activity, workers: number): void {
    this.workers += workers - activity.workers;
    activity.workers = workers;
  }

  private forbidden(load: string, setting: string): ShardlabError {
    return new ShardlabError(
      'FORBIDDEN',
      `${this.host.name} ${load}, which is its ${setting}. ` +
        'Wait for a scan to end, or raise the limit with "shardlab config set".',
    );
  }
}
