import { sum } from 'simple-statistics';
import type { Scope } from '../../systems/scope.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import type { BenchDeployment } from '../../systems/system.js';
import { cost, type Figure, rate, type Sample } from '../benchmark.js';
import type { PhaseName, Series } from '../result.js';
import type { DataSet } from '../steps/data-set.js';
import { countCopies } from '../steps/verify.js';
import { type Rates, startForeground } from './foreground.js';
import { NodeSizes, REAL_BYTES, type Scale } from './node-sizes.js';
import type { Span } from './open-loop.js';
import { type Plan, prepareSteps } from './plan.js';

/** Left out of "before", while connections open. A share of the time for which it is watched. */
const LEAD_IN = 0.25;
const MIN_INTERVAL_MS = 100;
const MAX_INTERVALS = 200;

export interface Subject {
  readonly system: string;
  readonly deployment: BenchDeployment;
  readonly data: DataSet;
  readonly plan: Plan;
  readonly scope: Scope;
  /** Reads the memory of all servers. Absent in virtual time. */
  readonly memory?: () => Promise<number>;
  readonly scale?: Scale;
}

/** Makes the change once, under foreground traffic, and measures both. */
export async function measureChange(
  { system, deployment, data, plan, scope, memory, scale = REAL_BYTES }: Subject,
  parameters: Rates & { readonly watch: number },
): Promise<Sample> {
  const { host: clock } = deployment;
  const wait = (ms: number): Promise<void> => new Promise((resolve) => clock.after(ms, resolve));
  const cluster = deployment instanceof ShardlabDeployment ? deployment.cluster : undefined;
  const copies = data.count * plan.replicas;
  const heldBefore = await countCopies(system, deployment, copies);
  const sizes = cluster && new NodeSizes(cluster, await cluster.admin.status(), scale);
  const change = await prepareSteps(deployment, plan.steps);

  const loops = startForeground(system, deployment, data, parameters);
  const memories: { atMs: number; bytes: number }[] = [];
  let isOver = false;
  const stop = (): void => {
    isOver = true;
    for (const loop of loops) loop.cancel();
  };
  scope.defer(stop);
  const watchMemory = async (): Promise<void> => {
    for (; memory && !isOver; await wait(MIN_INTERVAL_MS))
      memories.push({ atMs: clock.elapsed(), bytes: await memory() });
  };
  const phase = async (work: () => Promise<void>): Promise<Span> => {
    const fromMs = clock.elapsed();
    await work();
    return { fromMs, toMs: clock.elapsed() };
  };
  const runPhases = async (): Promise<Record<PhaseName, Span>> => {
    await wait(LEAD_IN * parameters.watch);
    const before = await phase(() => wait(parameters.watch));
    const during = await phase(change);
    const after = await phase(() => wait(parameters.watch));
    stop();
    await Promise.all(loops.map((loop) => loop.stop()));
    return { before, during, after };
  };
  const [spans] = await Promise.all([runPhases(), watchMemory()]);

  const seconds = (spans.during.toMs - spans.during.fromMs) / 1000;
  const gains = [...(await countCopies(system, deployment, copies))].map(([name, records]) =>
    Math.max(0, records - (heldBefore.get(name) ?? 0)),
  );
  const bytes = cluster && sizes?.finish(await cluster.admin.status(), plan, seconds);
  const phases = Object.entries(spans) as [PhaseName, Span][];
  const figures: Record<string, Figure> = {
    rate: rate('Records moved', sum(gains), seconds),
    seconds: cost('Time to settle', 's', seconds),
    records: { label: 'Copies of records moved', unit: 'count', value: sum(gains) },
    ...bytes?.figures,
  };
  if (memory) {
    const peak = Math.max(...memories.map(({ bytes }) => bytes));
    figures.memory = cost('Peak memory of all servers', 'bytes', peak);
  }
  for (const loop of loops)
    for (const [name, span] of phases) Object.assign(figures, loop.figures(name, span));

  const intervals = intervalsOf(spans.before.fromMs, spans.after.toMs);
  const memorySeries: Series = {
    name: 'memory',
    label: 'memory of all servers',
    unit: 'bytes',
    values: intervals.map(
      ({ toMs }) => memories.findLast(({ atMs }) => atMs < toMs)?.bytes ?? null,
    ),
  };
  const secondsAt = (atMs: number): number => Math.round(atMs - spans.during.fromMs) / 1000;
  return {
    figures,
    nodes: bytes?.nodes,
    timeline: {
      seconds: intervals.map(({ fromMs }) => secondsAt(fromMs)),
      series: [
        ...loops.flatMap((loop) => loop.series(intervals)),
        ...(memory ? [memorySeries] : []),
      ],
      phases: phases.map(([name, { fromMs, toMs }]) => ({
        name,
        from: secondsAt(fromMs),
        to: secondsAt(toMs),
      })),
    },
  };
}

function intervalsOf(fromMs: number, toMs: number): Span[] {
  const lengthMs = Math.max(MIN_INTERVAL_MS, (toMs - fromMs) / MAX_INTERVALS);
  return Array.from({ length: Math.floor((toMs - fromMs) / lengthMs) }, (_, index) => ({
    fromMs: fromMs + index * lengthMs,
    toMs: fromMs + (index + 1) * lengthMs,
  }));
}
