// One run of a scenario, from an empty runtime to a history. The same code serves both modes.

import { ShardlabError } from '../../../proto/base/errors.js';
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { Host } from '../../../proto/host/host.js';
import { durationMs, sleep } from '../../../proto/host/time.js';
import type { Transition } from '../../../proto/host/transition.js';
import { DEFAULT_SETTINGS } from '../../../proto/model/settings.js';
import type { FinalState } from '../../check/history/history.js';
import { Recorder } from '../../check/history/recorder.js';
import { Client } from '../../client/client.js';
import { Cluster } from '../../cluster/cluster.js';
import { prepareKeyspace } from '../../fronts/redis/server/keyspace.js';
import type { CopyDigest } from '../../runtime/copy-digests.js';
import type { Runtime } from '../../runtime/runtime.js';
import { seededRandom } from '../../runtime/virtual/seeded-random.js';
import { ActiveFaults } from '../faults/active-faults.js';
import { Safety } from '../faults/safety.js';
import { Triggers } from '../faults/triggers.js';
import { maxClockSkewMsOf, settingsOf, shapeOf } from '../file/cluster-options.js';
import type { FaultEntry } from '../file/fault-entry.js';
import { defaultTtlsOf } from '../file/namespaces-section.js';
import { poolsOf } from '../file/pools.js';
import type { Scenario } from '../file/schema.js';
import type { Timeline } from '../result.js';
import { type PlannedWorkload, RunningWorkloads } from '../workloads/running-workloads.js';
import { compareCopies, probePartitions, readBack, settle, TIMEOUT_MS } from './final-state.js';
import { MapWatch } from './map-watch.js';
import { type Collections, isRedisSet, seedCollections } from './redis-data.js';
import type { RunContext } from './run-context.js';
import { watchingServers } from './server-watch.js';

const POLL_MS = 20;
const LOAD_BATCH_RECORDS = 20_000;
/** Work goes on for this long after the last fault, or the cluster's last answer to it. */
const TAIL_MS = 1000;
/** How long a still cluster, or a stalled scan, is given before the faults are healed. */
const STALL_MS = 10_000;
/** A cluster that never comes to rest under its faults is healed this long after the last. */
const RESTLESS_MS = 30_000;
const CLIENT_MACHINES = ['scan', 'stream'];

/** What differs between virtual time and real processes. */
export interface Backend {
  readonly runtime: Runtime;
  /** That of the workloads' user, if the scenario has a quota. */
  readonly token: string | undefined;
  run<Result>(work: () => Promise<Result>): Promise<Result>;
  holdTime(): () => void;
  traceHash(): string | null;
  copiesOn(node: string): Promise<CopyDigest[]>;
  /** Removes what the run left on disk. Gives the logs' folder if that is kept. */
  clearUp(options: { keepLogs: boolean }): string | null;
}

export interface DataSet {
  readonly set: string;
  readonly records: readonly { readonly key: Key; readonly bins: Bins }[];
  /** The records only name Redis keys, which are to be these. */
  readonly collections?: Collections;
}

export interface RunInput {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly folder: string;
  readonly data: readonly DataSet[];
  readonly planned: readonly PlannedWorkload[];
  readonly faults: readonly FaultEntry[];
}

export class Run {
  readonly recorder: Recorder;
  readonly timeline: Timeline = { faults: [], transitions: [], maps: [], scans: [] };
  /** Filled in as the run goes, so that one that breaks off still has something to judge. */
  finalState: FinalState = {};
  /** The work that a scenario wanted finished before healing, and that was not. */
  unhealedWork: string[] = [];
  /** The methods of which a fault dropped or failed a call. */
  readonly spoiled = new Set<string>();
  cluster: Cluster | undefined;
  workloads: RunningWorkloads | undefined;
  triggers: Triggers | undefined;
  private originMs: number | undefined;
  private clusterMovedMs = 0;
  private readonly destroyed = new Set<number>();
  private readonly closers: (() => void)[] = [];
  private fail: (error: unknown) => void = () => {};

  constructor(
    private readonly input: RunInput,
    private readonly backend: Backend,
  ) {
    const { cluster } = input.scenario;
    const shape = { ...shapeOf(cluster), maxClockSkewMs: maxClockSkewMsOf(cluster) };
    this.recorder = new Recorder(shape, this.nowMs, cluster?.quota);
  }

  /** The time since the data was loaded. */
  readonly nowMs = (): number =>
    this.originMs === undefined ? 0 : this.backend.runtime.host.elapsed() - this.originMs;

  execute(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(new ShardlabError('ABORTED', 'The run was stopped.'));
      if (signal?.aborted) return abort();
      signal?.addEventListener('abort', abort);
      this.closers.push(() => signal?.removeEventListener('abort', abort));
      this.fail = reject;
      this.setUp()
        .then((context) => this.drive(context))
        .then(resolve, reject);
    });
  }

  /** Ends the workloads and the cluster. */
  async close(): Promise<void> {
    this.triggers?.close();
    await this.workloads?.abandon();
    for (const close of this.closers) close();
    await (this.cluster?.stop() ?? this.backend.runtime.close());
  }

  private async setUp(): Promise<RunContext> {
    const { recorder, timeline, nowMs } = this;
    const { scenario, data } = this.input;
    const { host } = this.backend.runtime;
    let closing = false;
    const runtime = watchingServers(this.backend.runtime, {
      lost: (node, storageId) => {
        this.destroyed.add(storageId);
        if (!closing) recorder.storageLost(node, storageId);
      },
      spoiled: (method) => this.spoiled.add(method),
      served: (served) => recorder.served(served),
    });
    const cluster = await Cluster.start(runtime, {
      ...shapeOf(scenario.cluster),
      zones: scenario.cluster?.zones,
      settings: settingsOf(scenario.cluster),
      onTransition: (transition) => closing || this.observe(transition),
    });
    this.cluster = cluster;
    const inspector = new Client(host, { coordinator: cluster.coordinator, timeout: TIMEOUT_MS });
    const map = new MapWatch(host, cluster.coordinator, (update, change) => {
      recorder.map(update);
      timeline.maps.push({ atMs: nowMs(), ...change });
    });
    this.closers.push(() => {
      closing = true;
      inspector.close();
      map.close();
    });
    await map.ready;
    const keysOf = await load(data, host, inspector, recorder);
    const until: RunContext['until'] = async (holds, givenUp) => {
      while (!holds() && !givenUp()) await sleep(host, POLL_MS);
      return holds();
    };
    const background: RunContext['background'] = (work) => void work.catch(this.fail);
    return { host, cluster, map, recorder, timeline, nowMs, keysOf, inspector, background, until };
  }

  private async drive(context: RunContext): Promise<void> {
    const { scenario, seed, folder, data, planned, faults } = this.input;
    const sets = [...new Set(data.map(({ set }) => set))];
    const defaultTtls = defaultTtlsOf(scenario.namespaces);
    for (const [name, ttl] of defaultTtls)
      await context.inspector.admin.catalog.setDefaultTtl(name, ttl);
    const workloads = new RunningWorkloads(context, {
      folder,
      sets,
      defaultTtls,
      pools: poolsOf(scenario.pools),
      holdTime: this.backend.holdTime,
      token: this.backend.token,
      random: (purpose) => seededRandom(seed, purpose),
      progressed: (before, after) => triggers.progressed(before, after),
    });
    const safety = new Safety(context.host, {
      shape: context.cluster.shape,
      durable: this.backend.runtime.durable ?? false,
      assignments: context.map.assignments,
      destroyed: this.destroyed,
    });
    const activeFaults = new ActiveFaults(context, safety, () => workloads.running);
    const lengthMs = durationMs(scenario.duration ?? 0);
    const triggers = new Triggers(faults, lengthMs, context, activeFaults, safety);
    this.workloads = workloads;
    this.triggers = triggers;

    await triggers.arm();
    this.startClock();
    workloads.start(planned);
    triggers.startClock();
    await context.until(
      () => this.isOver(workloads, triggers, activeFaults),
      () => false,
    );
    triggers.close();
    if (scenario.expect?.['finish-unhealed']) {
      this.unhealedWork = [
        ...(await workloads.finish(RESTLESS_MS)),
        ...(await probePartitions(context, RESTLESS_MS)),
      ];
    }
    await activeFaults.heal();
    await context.until(
      () => !triggers.busy,
      () => false,
    );
    this.finalState = { unfinished: await workloads.finish(TIMEOUT_MS) };
    await workloads.abandon();
    this.finalState = { ...this.finalState, ...(await settle(context)) };
    for (const set of sets) await readBack(context, set);
    if (!this.finalState.settled?.ok) return;
    const { lost = [], unfinished = [] } = this.finalState;
    const copies = await compareCopies(context, lost, this.backend.copiesOn);
    // A request that times out claims nothing, so only this shows a partition that stays shut.
    const refused = await probePartitions(context, TIMEOUT_MS, lost);
    this.finalState = { ...this.finalState, copies, unfinished: [...unfinished, ...refused] };
  }

  /** Whether the faults have had their effect, so that it is time to heal them. */
  private isOver(
    workloads: RunningWorkloads,
    triggers: Triggers,
    activeFaults: ActiveFaults,
  ): boolean {
    const { duration, cluster } = this.input.scenario;
    const nowMs = this.nowMs();
    if (nowMs < durationMs(duration ?? 0) || triggers.busy || activeFaults.undoingsOwed > 0)
      return false;
    if (workloads.advancing(STALL_MS)) return false;
    const rebuildMs = settingsOf(cluster).rebuildDelayMs ?? DEFAULT_SETTINGS.rebuildDelayMs;
    const stillMs = nowMs - Math.max(activeFaults.lastActMs, this.clusterMovedMs);
    if (nowMs - activeFaults.lastActMs > RESTLESS_MS + rebuildMs) return true;
    if (triggers.expecting) return stillMs >= STALL_MS + rebuildMs;
    return duration !== undefined || stillMs >= TAIL_MS;
  }

  private startClock(): void {
    const originMs = this.backend.runtime.host.elapsed();
    const { transitions } = this.timeline;
    for (const [index, early] of transitions.entries()) {
      transitions[index] = { ...early, atMs: early.atMs - originMs };
    }
    this.originMs = originMs;
  }

  private observe(transition: Transition): void {
    const atMs = this.backend.runtime.host.elapsed() - (this.originMs ?? 0);
    this.timeline.transitions.push({ ...transition, atMs });
    if (this.originMs === undefined) return;
    this.recorder.transition(transition);
    if (!CLIENT_MACHINES.includes(transition.machine)) this.clusterMovedMs = atMs;
  }
}

async function load(
  data: readonly DataSet[],
  host: Host,
  client: Client,
  recorder: Recorder,
): Promise<RunContext['keysOf']> {
  const keys = new Map<string, Key[]>();
  const keysOf = (set: string): Key[] => {
    let known = keys.get(set);
    if (!known) {
      const name = SetName.parse(set).toString();
      known = keys.get(name) ?? [];
      keys.set(name, known).set(set, known);
    }
    return known;
  };
  if (data.some(({ set }) => isRedisSet(set))) await prepareKeyspace(client);
  for (const { set, records: given, collections } of data) {
    const records = collections ? await seedCollections(host, client, given, collections) : given;
    for (let first = 0; !collections && first < records.length; first += LOAD_BATCH_RECORDS) {
      await client.putMany(set, records.slice(first, first + LOAD_BATCH_RECORDS));
    }
    for (const { key, bins } of records) {
      if (!recorder.knows(set, key)) keysOf(set).push(key);
      recorder.loaded(set, key, bins);
    }
  }
  return keysOf;
}
