import { sleep } from '../../../proto/host/time.js';
import type { Scope } from '../../systems/scope.js';
import { cost, type Sample } from '../benchmark.js';
import type { PhaseName, Series } from '../result.js';
import { totalResidentBytes } from '../steps/memory.io.js';
import { type Rates, startForeground } from './foreground.js';
import type { OpenLoop, Span } from './open-loop.js';
import { type Subject, timeChange } from './time-change.js';

const MIN_INTERVAL_MS = 100;
const MAX_INTERVALS = 200;

/** Makes the change once on real processes, under foreground traffic, and measures both. */
export async function measureChange(
  subject: Subject,
  parameters: Rates & { readonly watch: number },
  scope: Scope,
): Promise<Sample> {
  const { system, deployment, data } = subject;
  const { host: clock } = deployment;
  const memories: { atMs: number; bytes: number }[] = [];
  let loops: OpenLoop[] = [];
  let watching: Promise<void> | undefined;
  let isOver = false;
  const watchMemory = async (): Promise<void> => {
    for (; !isOver; await sleep(clock, MIN_INTERVAL_MS))
      memories.push({ atMs: clock.elapsed(), bytes: await totalResidentBytes(deployment.pids()) });
  };
  const cancel = (): void => {
    isOver = true;
    for (const loop of loops) loop.cancel();
  };
  scope.defer(cancel);
  const traffic = {
    start(): void {
      loops = startForeground(system, deployment, data, parameters);
      watching = watchMemory();
      // It is awaited in `stop`, and must not count as unhandled until then.
      watching.catch(() => {});
    },
    async stop(): Promise<void> {
      cancel();
      await Promise.all([watching, ...loops.map((loop) => loop.stop())]);
    },
  };
  const { figures, spans, nodes, deathAtMs } = await timeChange(subject, traffic, parameters.watch);

  const peak = Math.max(...memories.map(({ bytes }) => bytes));
  figures.memory = cost('Peak memory of all servers', 'bytes', peak);
  const phases = Object.entries(spans) as [PhaseName, Span][];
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
    nodes,
    timeline: {
      seconds: intervals.map(({ fromMs }) => secondsAt(fromMs)),
      series: [...loops.flatMap((loop) => loop.series(intervals)), memorySeries],
      phases: phases.map(([name, { fromMs, toMs }]) => ({
        name,
        from: secondsAt(fromMs),
        to: secondsAt(toMs),
      })),
      deathAt: deathAtMs && secondsAt(deathAtMs),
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
