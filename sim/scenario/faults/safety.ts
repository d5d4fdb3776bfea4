import type { Host } from '../../../proto/host/host.js';
import { sleep } from '../../../proto/host/time.js';
import type { ClusterShape } from '../../../proto/model/settings.js';
import type { MapSeen } from '../../check/history/recorder.js';
import type { Fault } from '../../cluster/faults/faults.js';
import { FRONTS, fronts } from '../../fronts/registry.js';
import type { Placement } from '../../systems/system.js';
import type { ConsumerFault } from '../file/consumer-faults.js';
import { awaitsCommand } from './chaos-kinds.js';

/** How long the reports and suspicions that a fault caused may outlive it. */
const QUIET_MS = 2000;
const POLL_MS = 50;
const MAX_WAIT_MS = 20_000;
/** These cannot make a member seem silent, and so never shrink an in-sync set. */
const HARMLESS = [
  'add-node',
  'drain',
  'move',
  'skew',
  'index-lag',
  'short-pages',
  'refuse-scans',
  'snapshot',
  'slow-consumer',
  'crash-consumer',
  'race',
  ...fronts().flatMap(({ faults = {} }) => Object.keys(faults)),
];

type AnyFault = Fault | ConsumerFault;

/** What safety needs to know of the cluster. */
export interface Copies {
  readonly shape: ClusterShape;
  readonly durable: boolean;
  readonly assignments: MapSeen['assignments'];
  /** The storage ids whose data is gone. */
  readonly destroyed: ReadonlySet<number>;
  readonly isDamaged?: Placement['isDamaged'];
}

/**
 * Decides when a `safe` fault may land. From min-copies 2, no network fault can leave a partition
 * on one copy, so destroying one storage at a time is safe. At min-copies 1 any of them can, so a
 * destruction and the re-replication after it must have the cluster to themselves. With the default
 * at two replicas, that takes a fault for every node but one.
 */
export class Safety {
  private disturbances = 0;
  /** When each of the disturbances that are over ended. */
  private readonly endsMs: number[] = [];
  /** Destructions that have begun, and may not show in `destroyed` yet. */
  private destroying = 0;
  private rebuilding = false;
  /** Until then, a coordinator may be rebuilding its map from the nodes. */
  private recoveredMs = 0;
  private readonly queue: AnyFault[] = [];

  constructor(
    private readonly host: Host,
    private readonly copies: Copies,
  ) {}

  /** Whether the fault may land now. */
  allows(fault: AnyFault): boolean {
    const fragile = (this.copies.shape.minCopies ?? 1) === 1;
    if (isHarmless(fault)) return true;
    if (this.host.elapsed() < this.recoveredMs) return false;
    if (rollsStateBack(fault)) return this.isQuiet();
    if (!fragile && !this.destroys(fault)) return true;
    if (this.queue.length > 0 && this.queue[0] !== fault) return false;
    if (this.destroying > 0) return false;
    if (this.rebuilding && this.replicated()) this.rebuilding = false;
    if (!this.destroys(fault)) return !this.rebuilding;
    return this.replicated() && (!fragile || this.recentDisturbances() <= this.slack());
  }

  /** Calls `land` once the fault is allowed, in the order of asking, unless that takes too long. */
  async whenAllowed(fault: AnyFault, wanted: () => boolean, land: () => void): Promise<void> {
    if (this.allows(fault)) return land();
    if (this.copies.shape.replicas === 1 && this.destroys(fault)) return;
    const deadlineMs = this.host.elapsed() + MAX_WAIT_MS;
    const waiting = (): boolean => wanted() && this.host.elapsed() < deadlineMs;
    this.queue.push(fault);
    while (waiting() && !this.allows(fault)) await sleep(this.host, POLL_MS);
    this.queue.splice(this.queue.indexOf(fault), 1);
    if (waiting()) land();
  }

  /** Call this just before any fault is applied, safe or not, and then each step as it is reached. */
  begin(fault: AnyFault): { applied(): void; over(): void } {
    const destroys = this.destroys(fault);
    const disturbs = !isHarmless(fault);
    if (rollsStateBack(fault)) this.recoveredMs = this.host.elapsed() + QUIET_MS;
    if (destroys) this.destroying++;
    if (disturbs) this.disturbances++;
    this.rebuilding ||= destroys;
    return {
      applied: () => {
        if (destroys) this.destroying--;
      },
      over: () => {
        if (!disturbs) return;
        this.disturbances--;
        this.endsMs.push(this.host.elapsed());
      },
    };
  }

  private recentDisturbances(): number {
    const recent = this.endsMs.filter((endMs) => this.host.elapsed() - endMs < QUIET_MS);
    return this.disturbances + recent.length;
  }

  /** Rule 33 needs a node with the newest map to speak before the older state is acted on. */
  private isQuiet(): boolean {
    return this.recentDisturbances() === 0 && this.replicated();
  }

  private destroys(fault: AnyFault): boolean {
    if (fault.do === 'damage') return true;
    if (fault.do === 'fail-zone') return (fault.how ?? 'kill') === 'kill' && !this.copies.durable;
    if (fault.do === 'roll-back') return fault.node !== 'coordinator';
    if ((fault.do !== 'kill' && fault.do !== 'restart') || fault.node === 'coordinator')
      return false;
    if (fault.node in FRONTS) return false;
    return !this.copies.durable || (fault.do === 'restart' && fault.wipe === true);
  }

  /** How many disturbances cannot, together, leave a partition on one copy. */
  private slack(): number {
    const { shape, assignments } = this.copies;
    if (shape.minCopies === 1) return 0;
    return new Set(assignments.flatMap(({ inSync }) => inSync)).size - 2;
  }

  /** Every partition can lose one more copy, and the coordinator counts on none that is gone. */
  private replicated(): boolean {
    const { shape, assignments, destroyed, isDamaged } = this.copies;
    const { minCopies = 1, replicas } = shape;
    const needed = minCopies > 1 ? minCopies : Math.max(2, replicas);
    return assignments.every(
      ({ partition, inSync, learners }) =>
        inSync.length >= needed &&
        ![...inSync, ...learners].some(
          (member) => destroyed.has(member) || isDamaged?.(member, partition),
        ),
    );
  }
}

function isHarmless(fault: AnyFault): boolean {
  return HARMLESS.includes(fault.do) || awaitsCommand(fault);
}

function rollsStateBack(fault: AnyFault): boolean {
  return fault.do === 'roll-back' && fault.node === 'coordinator';
}
