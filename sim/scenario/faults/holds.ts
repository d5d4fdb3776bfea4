// Fires a fault while the servers hold a user's program in mid-read, so that no speed lets it escape.

import { sleep } from '../../../proto/host/time.js';
import type { Transition } from '../../../proto/host/transition.js';
import type { History } from '../../check/history/history.js';
import type { HoldTerms } from '../../systems/system.js';
import type { FaultEntry } from '../file/fault-entry.js';
import { shareOf } from '../file/quantities.js';
import type { RunContext } from '../run/run-context.js';
import type { Workload } from '../workloads/workload.js';

/** These have had their effect only once partitions have moved. */
const MOVING = ['add-node', 'drain', 'move'];

/** For the pages before the held one to reach the program. A broken connection would lose them. */
const TAKE_IN_MS = 250;

export interface Firing {
  /** Lands the fault. The transition's subject is the server that holds the program. */
  land(transition: Transition): Promise<void> | undefined;
  /** Keeps the run from ending before `work` has. */
  track(work: Promise<void>): void;
  workloads(): readonly Workload[];
}

/** Resolves once the servers count, to false if the system cannot hold a program. */
export async function armHold(
  entry: FaultEntry,
  { host, deployment, recorder }: RunContext,
  firing: Firing,
): Promise<boolean> {
  const hold = await deployment.faults?.hold?.(termsOf(entry, recorder.history));
  const fire = async (server: string): Promise<void> => {
    await firing.land({ process: server } as Transition);
    if (MOVING.includes(entry.do)) await deployment.inspection?.settle?.();
    await hold?.release();
  };
  const held = async (server: string): Promise<void> => {
    await sleep(host, TAKE_IN_MS);
    await Promise.all(firing.workloads().map((workload) => workload.idle?.()));
    const over = fire(server);
    // Frozen, it uses up no retries, however long the fault takes on this machine.
    for (const workload of firing.workloads()) workload.freeze?.(over);
    await over;
  };
  void hold?.reached.then((server) => firing.track(held(server)));
  return hold !== undefined;
}

function termsOf(entry: FaultEntry, history: History): HoldTerms {
  const { served, scanned, fetched, written = 1 } = entry.when ?? {};
  const count = (amount: number | string): number =>
    typeof amount === 'number' ? amount : Math.ceil(shareOf(amount) * loadedInFirstSet(history));
  if (scanned !== undefined) return { of: 'scans', records: count(scanned) };
  if (fetched !== undefined) return { of: 'gets', records: count(fetched) };
  if (served === undefined) return { of: 'writes', records: written };
  // Keys are missed only if they go to a primary that the program has begun to read.
  const everywhere = entry.do === 'stuck-migration' && entry.node === undefined;
  return { of: 'records', records: count(served), everywhere };
}

/** What a share in a trigger is a share of. */
export function loadedInFirstSet({ records }: History): number {
  return records.filter(({ set, loaded }) => loaded && set === records[0].set).length;
}
