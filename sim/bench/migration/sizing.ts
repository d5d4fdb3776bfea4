// Sizes a change without its data. The real coordinator and nodes move a few small records in
// virtual time, and CPUs, links and disks are charged for each as for a whole chunk.
import type { Figure, Sample } from '../benchmark.js';
import type { PhaseName, Timeline } from '../result.js';
import { costFigures } from './costs/costs.js';
import { Latencies } from './model/latencies.js';
import { checkLoad, type Question } from './model/question.js';
import { RESOLUTION, scalingOf } from './model/scaling.js';
import { type Run, simulate } from './model/simulate.js';
import type { Span } from './open-loop.js';

/** The timeline cuts the change into the most parts that each have a p99. */
const PARTS_DURING = [8, 4, 2, 1];
/** A handoff takes a few round trips, and its end a map. */
const HANDOFF_MAPS = 3;

/**
 * If there are more chunks than stand-ins, two smaller sizes are run, and times are read off the
 * line through both. That keeps fixed costs, such as the last handoff, from being multiplied.
 */
export async function sizeChange(question: Question, seed = 1): Promise<Sample> {
  checkLoad(question);
  const scaling = scalingOf(question);
  const { perPartition, growth } = scaling;
  const run = await simulate(question, scaling, seed, true);
  const halved = { ...scaling, perPartition: perPartition / 2, growth: growth * 2 };
  const half = growth > 1.001 ? await simulate(question, halved, seed, false) : run;
  /** How many times longer this time is at full size. */
  const stretchOf = (name: string): number =>
    name in run.figures
      ? 1 + (growth - 1) * 2 * Math.max(0, 1 - half.figures[name].value / run.figures[name].value)
      : stretchOf('seconds');
  // The line may pass below the time that the busiest CPU or link needs for its copies.
  const uses = [...run.use.cpu, ...run.use.link];
  const least = growth * Math.max(...uses.map((use) => use.copies / (1 - use.foreground)));
  const change = Math.max(stretchOf('seconds'), Math.min(least, growth));
  const stretch = { change, repair: stretchOf('shortSeconds') };
  const latencies = new Latencies(run.probes, { ...stretch, nearMs: HANDOFF_MAPS * run.publishMs });

  const { rate, records, seconds, byteRate, shortSeconds, ...bytes } = run.figures;
  const figures: Record<string, Figure> = {
    seconds: { ...scaled(seconds, stretch.change), key: true },
    byteRate: scaled(byteRate, 1 / stretch.change),
    ...bytes,
    bytesRatio: scaled(bytes.bytesRatio, 1),
    ...(shortSeconds && { shortSeconds: scaled(shortSeconds, stretch.repair) }),
    ...loadFigures(run, growth / stretch.change),
  };
  for (const kind of run.kinds)
    for (const [phase, span] of phasesOf(run))
      Object.assign(figures, latencies.figures(kind, phase, span));
  return {
    figures: { ...figures, ...costFigures(question) },
    nodes: run.nodes,
    timeline: timelineOf(run, latencies, stretch.change),
  };
}

function scaled(figure: Figure, factor: number): Figure {
  const value = figure.value * factor;
  return { ...figure, value, bounds: [value * (1 - RESOLUTION), value * (1 + RESOLUTION)] };
}

/** `density` is how many times more the full change copies in a second than the run did. */
function loadFigures({ use }: Run, density: number): Record<string, Figure> {
  const busiest = (part: keyof Run['use']): number =>
    Math.max(...use[part].map(({ copies, foreground }) => copies * density + foreground));
  const busy = (label: string, share: number): Figure => ({
    label: `The busiest ${label} is in use`,
    unit: '%',
    value: Math.round(100 * Math.min(1, share)),
  });
  return {
    ...(busiest('cpu') > 0 && { cpuLoad: busy('CPU', busiest('cpu')) }),
    linkLoad: busy('link', busiest('link')),
  };
}

function phasesOf({ spans }: Run): [PhaseName, Span][] {
  return Object.entries(spans) as [PhaseName, Span][];
}

function timelineOf(run: Run, latencies: Latencies, stretch: number): Timeline {
  const { before, during, after } = run.spans;
  const cutInto = (count: number): Span[] => {
    const lengthMs = (during.toMs - during.fromMs) / count;
    return Array.from({ length: count }, (_, index) => ({
      fromMs: during.fromMs + index * lengthMs,
      toMs: during.fromMs + (index + 1) * lengthMs,
    }));
  };
  const hasP99 = (span: Span): boolean => run.kinds.every((kind) => latencies.hasP99(kind, span));
  const parts = PARTS_DURING.map(cutInto).find((spans) => spans.every(hasP99)) ?? [during];
  const intervals = [before, ...parts, after];
  const secondsAt = (atMs: number): number => ((atMs - during.fromMs) * stretch) / 1000;
  return {
    seconds: intervals.map(({ fromMs }) => secondsAt(fromMs)),
    series: run.kinds.flatMap((kind) => latencies.series(kind, intervals)),
    phases: phasesOf(run).map(([name, { fromMs, toMs }]) => ({
      name,
      from: secondsAt(fromMs),
      to: secondsAt(toMs),
    })),
    deathAt: run.deathAtMs && secondsAt(run.deathAtMs),
  };
}
