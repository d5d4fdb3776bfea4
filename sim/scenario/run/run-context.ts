import { badInput } from '../../../proto/base/errors.js';
import type { Key } from '../../../proto/encoding/keys.js';
import type { Host } from '../../../proto/host/host.js';
import type { Recorder } from '../../check/history/recorder.js';
import type { Deployment, Library, Placement } from '../../systems/system.js';
import type { Timeline } from '../result.js';

/** A loaded cluster, and what the parts of one run share. */
export interface RunContext {
  readonly host: Host;
  readonly deployment: Deployment;
  readonly placement: Placement;
  readonly recorder: Recorder;
  readonly timeline: Timeline;
  /** The time since the data was loaded. */
  nowMs(): number;
  keysOf(set: string): readonly Key[];
  /** Lets `work` go on unawaited. If it rejects, so does the run. */
  background(work: Promise<unknown>): void;
  until(holds: () => boolean): Promise<void>;
}

/** Refuses `user` on a system other than Shardlab. */
export function libraryOf({ library }: Deployment, user: string): Library {
  if (library) return library;
  throw badInput(`${user} needs Shardlab's own client, which cannot reach this system.`);
}
