// The steps of one run of a scenario, in order. The same code serves every system and both modes.

import { ShardlabError } from '../../../proto/base/errors.js';
import { sleep } from '../../../proto/host/time.js';
import type { FinalState } from '../../check/history/history.js';
import { seededRandom } from '../../runtime/virtual/seeded-random.js';
import type { Scope } from '../../systems/scope.js';
import type { Deployment, Placement, System } from '../../systems/system.js';
import { FaultPhase, RESTLESS_MS } from '../faults/fault-phase.js';
import { shapeOf } from '../file/cluster-options.js';
import type { FaultEntry } from '../file/fault-entry.js';
import { defaultTtlsOf } from '../file/namespaces-section.js';
import { poolsOf } from '../file/pools.js';
import type { Scenario } from '../file/schema.js';
import { type PlannedWorkload, RunningWorkloads } from '../workloads/running-workloads.js';
import { type DataSet, load } from './load.js';
import { libraryOf, type RunContext } from './run-context.js';
import { RunLog } from './run-log.js';
import { stillStored } from './still-stored.js';

const POLL_MS = 20;
/** How long work may make no progress before it counts as stuck. */
const STUCK_MS = 60_000;
const NO_PLACEMENT: Placement = { assignments: [], destroyed: new Set(), nameOf: String };

export interface RunInput {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly folder: string;
  readonly data: readonly DataSet[];
  readonly planned: readonly PlannedWorkload[];
  readonly faults: readonly FaultEntry[];
}

export class Run {
  readonly log: RunLog;
  /** Filled in as the run goes, so that one that breaks off still has something to judge. */
  finalState: FinalState = {};
  /** Every step was made. */
  isComplete = false;
  /** The work that a scenario wanted finished before healing, and that was not. */
  unhealedWork: string[] = [];
  deployment: Deployment | undefined;
  workloads: RunningWorkloads | undefined;
  faults: FaultPhase | undefined;

  /** Closing `scope` ends the workloads and the cluster. */
  constructor(
    private readonly input: RunInput,
    private readonly system: System,
    private readonly scope: Scope,
  ) {
    this.log = new RunLog(input.scenario.cluster);
  }

  execute(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(new ShardlabError('ABORTED', 'The run was stopped.'));
      if (signal?.aborted) return abort();
      signal?.addEventListener('abort', abort);
      this.scope.defer(() => signal?.removeEventListener('abort', abort));
      this.setUp(reject)
        .then((context) => this.drive(context))
        .then(resolve, reject);
    });
  }

  private async setUp(fail: (error: unknown) => void): Promise<RunContext> {
    const { recorder, timeline, nowMs } = this.log;
    const { scenario, data } = this.input;
    const size = shapeOf(scenario.cluster);
    const deployment = await this.system.start(size, this.scope, { observer: this.log });
    this.deployment = deployment;
    const { host } = deployment;
    recorder.history.peer = deployment.peer?.traits;
    const keysOf = await load(data, deployment, recorder);
    for (const [name, ttl] of defaultTtlsOf(scenario.namespaces))
      await libraryOf(deployment, '"namespaces"').inspector.admin.catalog.setDefaultTtl(name, ttl);
    return {
      host,
      deployment,
      placement: deployment.faults?.placement ?? NO_PLACEMENT,
      recorder,
      timeline,
      nowMs,
      keysOf,
      background: (work) => void work.catch(fail),
      async until(holds) {
        while (!holds()) await sleep(host, POLL_MS);
      },
    };
  }

  private async drive(context: RunContext): Promise<void> {
    const { scenario, seed, folder, data, planned } = this.input;
    const sets = [...new Set(data.map(({ entry }) => entry.set))];
    const workloads: RunningWorkloads = new RunningWorkloads(context, {
      folder,
      sets,
      defaultTtls: defaultTtlsOf(scenario.namespaces),
      pools: poolsOf(scenario.pools),
      holdTime: this.system.virtualTime?.hold ?? (() => () => {}),
      random: (purpose) => seededRandom(seed, purpose),
      progressed: (before, after) => faults.triggers.progressed(before, after),
    });
    const faults = new FaultPhase(scenario, this.input.faults, context, workloads);
    this.workloads = workloads;
    this.faults = faults;
    this.scope.defer(() => {
      faults.triggers.close();
      return workloads.abandon();
    });

    await faults.triggers.arm(() => workloads.running);
    this.log.startClock(context.host);
    workloads.start(planned);
    await faults.play(() => this.log.clusterMovedMs);
    if (scenario.expect?.['finish-unhealed']) {
      this.unhealedWork = [
        ...(await workloads.finish(RESTLESS_MS)),
        ...((await context.deployment.inspection?.probe?.(RESTLESS_MS)) ?? []),
      ];
    }
    const isBrief = scenario.judge === 'consumers';
    if (!isBrief || !workloads.haveEnded) await faults.heal();
    this.finalState = { unfinished: await workloads.finish(STUCK_MS) };
    await workloads.abandon();
    if (!isBrief) return this.inspect(context, sets);
    await this.readBack(context, sets);
    this.isComplete = true;
  }

  private async readBack({ deployment, recorder }: RunContext, sets: string[]): Promise<void> {
    for (const set of sets)
      await deployment.inspection?.readBack?.(
        set,
        recorder.scan('final read', set, { final: true }),
      );
  }

  private async inspect(context: RunContext, sets: string[]): Promise<void> {
    const { settle, copies, probe } = context.deployment.inspection ?? {};
    this.finalState = { ...this.finalState, ...(await settle?.()) };
    await this.readBack(context, sets);
    const { settled, lost = [], unfinished = [] } = this.finalState;
    if (settled?.ok === false) return;
    this.finalState = {
      ...this.finalState,
      stillStored: await stillStored(context.recorder.history, context.deployment.inspection ?? {}),
      copies: await copies?.(lost),
    };
    // A request that times out claims nothing, so only this shows a partition that stays shut.
    const refused = (await probe?.(STUCK_MS, lost)) ?? [];
    this.finalState = { ...this.finalState, unfinished: [...unfinished, ...refused] };
    this.isComplete = true;
  }
}
