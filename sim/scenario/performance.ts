// One run of a scenario, from an empty runtime to a history. The same code serves both modes.
import { ShardlabError } from '../../proto/errors.js';
import { type Key, SetName } from '../../proto/keys.js';
import { DEFAULT_SETTINGS } from '../../proto/settings.js';
import { durationMs, sleep } from '../../proto/time.js';
import type { Transition } from '../../proto/transition.js';
import type { Bins } from '../../proto/values.js';
import type { Aftermath } from '../check/history.js';
import { Recorder } from '../check/recorder.js';
import { Client } from '../client/client.js';
import { Cluster } from '../cluster/cluster.js';
import type { CopyDigest } from '../cluster/copy-digests.js';
import type { Runtime } from '../cluster/runtime.js';
import { seededRandom } from '../cluster/virtual/seeded-random.js';
import { compareCopies, PATIENCE_MS, probeWrites, readBack, settle } from './aftermath.js';
import { settingsOf, shapeOf } from './cluster-options.js';
import { Crew, type Job } from './crew.js';
import type { FaultEntry } from './fault-entry.js';
import { MapWatch } from './map-watch.js';
import type { Timeline } from './result.js';
import { Saboteur } from './saboteur.js';
import { Safety } from './safety.js';
import type { Scenario } from './schema.js';
import type { Stage } from './stage.js';
import { watchingStorage } from './storage-watch.js';
import { Triggers } from './triggers.js';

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
export interface Ground {
  readonly runtime: Runtime;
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
}

export interface Script {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly folder: string;
  readonly data: readonly DataSet[];
  readonly jobs: readonly Job[];
  readonly faults: readonly FaultEntry[];
}

export class Performance {
  readonly recorder: Recorder;
  readonly timeline: Timeline = { faults: [], transitions: [], maps: [], scans: [] };
  /** Filled in as the run goes, so that one that breaks off still has something to judge. */
  aftermath: Aftermath = {};
  /** The work that a scenario wanted finished before healing, and that was not. */
  unhealedWork: string[] = [];
  cluster: Cluster | undefined;
  crew: Crew | undefined;
  triggers: Triggers | undefined;
  private originMs: number | undefined;
  private clusterMovedMs = 0;
  private readonly destroyed = new Set<number>();
  private readonly closers: (() => void)[] = [];
  private fail: (error: unknown) => void = () => {};

  constructor(
    private readonly script: Script,
    private readonly ground: Ground,
  ) {
    this.recorder = new Recorder(shapeOf(script.scenario.cluster), this.nowMs);
  }

  /** The time since the data was loaded. */
  readonly nowMs = (): number =>
    this.originMs === undefined ? 0 : this.ground.runtime.host.elapsed() - this.originMs;

  play(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(new ShardlabError('ABORTED', 'The run was stopped.'));
      if (signal?.aborted) return abort();
      signal?.addEventListener('abort', abort);
      this.closers.push(() => signal?.removeEventListener('abort', abort));
      this.fail = reject;
      this.setUp()
        .then((stage) => this.act(stage))
        .then(resolve, reject);
    });
  }

  /** Ends the workloads and the cluster. */
  async close(): Promise<void> {
    this.triggers?.close();
    await this.crew?.abandon();
    for (const close of this.closers) close();
    await (this.cluster?.stop() ?? this.ground.runtime.close());
  }

  private async setUp(): Promise<Stage> {
    const { recorder, timeline, nowMs } = this;
    const { scenario, data } = this.script;
    const { host } = this.ground.runtime;
    let closing = false;
    const runtime = watchingStorage(this.ground.runtime, (node, storageId) => {
      this.destroyed.add(storageId);
      if (!closing) recorder.storageLost(node, storageId);
    });
    const cluster = await Cluster.start(runtime, {
      ...shapeOf(scenario.cluster),
      settings: settingsOf(scenario.cluster),
      onTransition: (transition) => closing || this.observe(transition),
    });
    this.cluster = cluster;
    const inspector = new Client(host, { coordinator: cluster.coordinator, timeout: PATIENCE_MS });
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
    const keysOf = await load(data, inspector, recorder);
    const until: Stage['until'] = async (holds, givenUp) => {
      while (!holds() && !givenUp()) await sleep(host, POLL_MS);
      return holds();
    };
    const background: Stage['background'] = (work) => void work.catch(this.fail);
    return { host, cluster, map, recorder, timeline, nowMs, keysOf, inspector, background, until };
  }

  private async act(stage: Stage): Promise<void> {
    const { scenario, seed, folder, data, jobs, faults } = this.script;
    const sets = [...new Set(data.map(({ set }) => set))];
    const crew = new Crew(stage, {
      folder,
      sets,
      holdTime: this.ground.holdTime,
      random: (purpose) => seededRandom(seed, purpose),
      progressed: (before, after) => triggers.progressed(before, after),
    });
    const safety = new Safety(stage.host, {
      shape: stage.cluster.shape,
      durable: this.ground.runtime.durable ?? false,
      assignments: stage.map.assignments,
      destroyed: this.destroyed,
    });
    const saboteur = new Saboteur(stage, safety, () => crew.running);
    const lengthMs = durationMs(scenario.duration ?? 0);
    const triggers = new Triggers(faults, lengthMs, stage, saboteur, safety);
    this.crew = crew;
    this.triggers = triggers;

    await triggers.arm();
    this.startClock();
    crew.start(jobs);
    triggers.startClock();
    await stage.until(
      () => this.isOver(crew, triggers, saboteur),
      () => false,
    );
    triggers.close();
    if (scenario.expect?.['finish-unhealed']) {
      this.unhealedWork = [
        ...(await crew.finish(RESTLESS_MS)),
        ...(await probeWrites(stage, RESTLESS_MS)),
      ];
    }
    await saboteur.heal();
    await stage.until(
      () => !triggers.busy,
      () => false,
    );
    this.aftermath = { unfinished: await crew.finish(PATIENCE_MS) };
    await crew.abandon();
    this.aftermath = { ...this.aftermath, ...(await settle(stage)) };
    for (const set of sets) await readBack(stage, set);
    if (!this.aftermath.settled?.ok) return;
    const copies = await compareCopies(stage, this.aftermath.lost ?? [], this.ground.copiesOn);
    this.aftermath = { ...this.aftermath, copies };
  }

  /** Whether the faults have had their effect, so that it is time to heal them. */
  private isOver(crew: Crew, triggers: Triggers, saboteur: Saboteur): boolean {
    const { duration, cluster } = this.script.scenario;
    const nowMs = this.nowMs();
    if (nowMs < durationMs(duration ?? 0) || triggers.busy || saboteur.undoingsOwed > 0)
      return false;
    if (crew.advancing(STALL_MS)) return false;
    const rebuildMs = settingsOf(cluster).rebuildDelayMs ?? DEFAULT_SETTINGS.rebuildDelayMs;
    const stillMs = nowMs - Math.max(saboteur.lastActMs, this.clusterMovedMs);
    if (nowMs - saboteur.lastActMs > RESTLESS_MS + rebuildMs) return true;
    if (triggers.expecting) return stillMs >= STALL_MS + rebuildMs;
    return duration !== undefined || stillMs >= TAIL_MS;
  }

  private startClock(): void {
    const originMs = this.ground.runtime.host.elapsed();
    const { transitions } = this.timeline;
    for (const [index, early] of transitions.entries()) {
      transitions[index] = { ...early, atMs: early.atMs - originMs };
    }
    this.originMs = originMs;
  }

  private observe(transition: Transition): void {
    const atMs = this.ground.runtime.host.elapsed() - (this.originMs ?? 0);
    this.timeline.transitions.push({ ...transition, atMs });
    if (this.originMs === undefined) return;
    this.recorder.transition(transition);
    if (!CLIENT_MACHINES.includes(transition.machine)) this.clusterMovedMs = atMs;
  }
}

async function load(
  data: readonly DataSet[],
  client: Client,
  recorder: Recorder,
): Promise<Stage['keysOf']> {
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
  for (const { set, records } of data) {
    for (let first = 0; first < records.length; first += LOAD_BATCH_RECORDS) {
      await client.putMany(set, records.slice(first, first + LOAD_BATCH_RECORDS));
    }
    for (const { key, bins } of records) {
      if (!recorder.knows(set, key)) keysOf(set).push(key);
      recorder.loaded(set, key, bins);
    }
  }
  return keysOf;
}
