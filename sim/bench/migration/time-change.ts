import { sum } from 'simple-statistics';
import { sleep } from '../../../proto/host/time.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import type { BenchDeployment, Death } from '../../systems/system.js';
import { cost, type Figure, rate } from '../benchmark.js';
import type { NodeBytes, PhaseName } from '../result.js';
import type { DataSet } from '../steps/data-set.js';
import { countCopies } from '../steps/verify.js';
import { NodeSizes, REAL_BYTES, type Scale } from './node-sizes.js';
import type { Span } from './open-loop.js';
import { type Plan, prepareSteps } from './plan.js';

/** Left out of "before", while connections open. A share of the time for which it is watched. */
const LEAD_IN = 0.25;

export interface Subject {
  readonly system: string;
  readonly deployment: BenchDeployment;
  readonly data: DataSet;
  readonly plan: Plan;
  readonly scale?: Scale;
}

/** What runs beside a change. */
export interface Traffic {
  start(): void;
  enter?(phase: PhaseName): void;
  /** Waits for the operations under way. Throws the first failure of any. */
  stop(): Promise<void>;
}

export interface TimedChange {
  readonly figures: Record<string, Figure>;
  readonly spans: Record<PhaseName, Span>;
  readonly nodes?: NodeBytes[];
  readonly deathAtMs?: number;
}

/** Makes the change once, with traffic before, during and after, and tells what moved. */
export async function timeChange(
  { system, deployment, data, plan, scale = REAL_BYTES }: Subject,
  traffic: Traffic,
  watchMs: number,
): Promise<TimedChange> {
  const { host } = deployment;
  const cluster = deployment instanceof ShardlabDeployment ? deployment.cluster : undefined;
  const copies = data.count * plan.replicas;
  const heldBefore = await countCopies(system, deployment, copies);
  const sizes = cluster && new NodeSizes(cluster, await cluster.admin.status(), scale);
  const recover = plan.killAt > 0 ? await deployment.prepareDeath(plan.killAt, plan.to) : undefined;
  const change = await prepareSteps(deployment, plan.steps);

  const phase = async (name: PhaseName, work: () => Promise<unknown>): Promise<Span> => {
    const fromMs = host.elapsed();
    traffic.enter?.(name);
    await work();
    return { fromMs, toMs: host.elapsed() };
  };
  let death = undefined as Death | undefined;
  traffic.start();
  await sleep(host, LEAD_IN * watchMs);
  const spans = {
    before: await phase('before', () => sleep(host, watchMs)),
    during: await phase('during', async () => {
      await change();
      death = await recover?.();
    }),
    after: await phase('after', () => sleep(host, watchMs)),
  };
  await traffic.stop();

  const seconds = (spans.during.toMs - spans.during.fromMs) / 1000;
  const gains = [...(await countCopies(system, deployment, copies))].map(([name, records]) =>
    Math.max(0, records - (heldBefore.get(name) ?? 0)),
  );
  const bytes =
    cluster && sizes?.finish(await cluster.admin.status(), plan, seconds, death?.victim);
  const figures: Record<string, Figure> = {
    // After a death, each system has other copies to make, so only their times compare.
    rate: { ...rate('Records moved', sum(gains), seconds), key: !death },
    seconds: cost('Time to settle', 's', seconds, Boolean(death)),
    records: { label: 'Copies of records moved', unit: 'count', value: sum(gains) },
    ...bytes?.figures,
    ...(death && deathFigures(death, bytes?.figures)),
  };
  return { figures, spans, nodes: bytes?.nodes, deathAtMs: death?.atMs };
}

function deathFigures(death: Death, bytes?: Record<string, Figure>): Record<string, Figure> {
  const again = bytes ? bytes.bytesMoved.value - bytes.bytesLeast.value : death.bytesAgain;
  return {
    bytesAgain: cost('Bytes moved again', 'bytes', Math.max(0, again ?? Number.NaN)),
    shortSeconds: cost('Time with too few copies', 's', death.shortMs / 1000, true),
    shortShare: cost('Data that had too few copies', '%', 100 * death.shortShare),
  };
}
