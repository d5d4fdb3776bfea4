import type { Host } from '../../../proto/host/host.js';
import type { Served } from '../../../proto/host/served.js';
import type { Transition } from '../../../proto/host/transition.js';
import { type MapSeen, Recorder } from '../../check/history/recorder.js';
import type { NamedMapUpdate, Observer } from '../../systems/system.js';
import { maxClockSkewMsOf, shapeOf } from '../file/cluster-options.js';
import type { ClusterSection } from '../file/schema.js';
import type { Timeline } from '../result.js';

const CLIENT_MACHINES = ['scan', 'stream'];

/** Keeps a run's clock, and writes what the cluster tells into the history and the timeline. */
export class RunLog implements Observer {
  readonly recorder: Recorder;
  readonly timeline: Timeline = { faults: [], transitions: [], maps: [], scans: [] };
  /** The methods of which a fault dropped or failed a call. */
  readonly spoiledMethods = new Set<string>();
  /** When a machine of the cluster last changed its state. */
  clusterMovedMs = 0;
  private clock: { readonly host: Host; readonly originMs: number } | undefined;

  constructor(cluster: ClusterSection | undefined) {
    const shape = { ...shapeOf(cluster), maxClockSkewMs: maxClockSkewMsOf(cluster) };
    this.recorder = new Recorder(shape, this.nowMs, cluster?.quota);
  }

  /** The time since the data was loaded. */
  readonly nowMs = (): number => (this.clock ? this.clock.host.elapsed() - this.clock.originMs : 0);

  startClock(host: Host): void {
    const originMs = host.elapsed();
    const { transitions } = this.timeline;
    for (const [index, early] of transitions.entries())
      transitions[index] = { ...early, atMs: early.atMs - originMs };
    this.clock = { host, originMs };
  }

  transition(transition: Transition, elapsedMs: number): void {
    const atMs = elapsedMs - (this.clock?.originMs ?? 0);
    this.timeline.transitions.push({ atMs, ...transition });
    if (!this.clock) return;
    this.recorder.transition(transition);
    if (!CLIENT_MACHINES.includes(transition.machine)) this.clusterMovedMs = atMs;
  }

  map(seen: MapSeen, update: NamedMapUpdate): void {
    this.recorder.map(seen);
    // Another system shows no machines, so its map is the only sign that it is still at work.
    if (this.recorder.history.peer) this.clusterMovedMs = this.nowMs();
    this.timeline.maps.push({ atMs: this.nowMs(), ...update });
  }

  storageLost(node: string, storageId: number): void {
    this.recorder.storageLost(node, storageId);
  }

  spoiled(method: string): void {
    this.spoiledMethods.add(method);
  }

  copies(seen: Parameters<Observer['copies']>[0]): void {
    this.recorder.copies(seen);
  }

  served(served: Served): void {
    this.recorder.served(served);
  }
}
