import type { Key } from '../../../proto/encoding/keys.js';
import type { Host } from '../../../proto/host/host.js';
import type { Recorder } from '../../check/history/recorder.js';
import type { Client } from '../../client/client.js';
import type { Cluster } from '../../cluster/cluster.js';
import type { Timeline } from '../result.js';
import type { MapWatch } from './map-watch.js';

/** A loaded cluster, and what the parts of one run share. */
export interface RunContext {
  readonly host: Host;
  readonly cluster: Cluster;
  readonly map: MapWatch;
  readonly recorder: Recorder;
  readonly timeline: Timeline;
  /** The time since the data was loaded. */
  nowMs(): number;
  keysOf(set: string): readonly Key[];
  /** A client that no fault touches, for the runner's own reads. */
  readonly inspector: Client;
  /** Lets `work` go on unawaited. If it rejects, so does the run. */
  background(work: Promise<unknown>): void;
  /** Resolves to whether `holds` came true before `givenUp` did. */
  until(holds: () => boolean, givenUp: () => boolean): Promise<boolean>;
}
