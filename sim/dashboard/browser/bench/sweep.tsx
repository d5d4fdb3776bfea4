import type { VNode } from 'preact';
import {
  type BenchResult,
  judgedLatency,
  type Measure,
  type Unit,
  type Variant,
} from '../../../bench/result.js';
import { Chart } from '../drawing/chart.js';
import { Panel } from '../drawing/parts.js';
import { keyMeasures, parameterName } from './figures.js';

/** Values that lie further apart than this need a log scale. */
const LINEAR_SPAN = 100;

interface Plot {
  readonly title: string;
  readonly unit: Unit;
  readonly limit?: number;
  of(variant: Variant): Measure | undefined;
}

/** What `--max-p99` decides on, if the benchmark has it, and then the other key figures. */
function plotsOf(result: BenchResult): Plot[] {
  const latencies = (['read', 'write'] as const)
    .map((kind) => ({
      title: `${kind === 'read' ? 'Read' : 'Write'} p99 during`,
      unit: 'ms' as const,
      limit: result.choice?.maxP99Ms,
      of: (variant: Variant) => judgedLatency(variant, kind),
    }))
    .filter(({ of }) => result.variants.some(of));
  const named = (name: string, title: string, unit: Unit): Plot => ({
    title,
    unit,
    of: ({ measures }) => measures[name],
  });
  const first = latencies.length > 0 ? [named('seconds', 'Time to settle', 's'), ...latencies] : [];
  const others = keyMeasures(result)
    .filter(([, { label }]) => !first.some(({ title }) => title === label))
    .map(([name, { label, unit }]) => named(name, label, unit));
  return [...first, ...others];
}

/**
 * The figures against one swept parameter: a line for each system, method and other setting. A
 * peer that lacks the parameter is a level line. Without a parameter, each is a single point.
 */
export function Sweep({
  result,
  parameter = '',
}: {
  result: BenchResult;
  parameter?: string;
}): VNode {
  const { variants } = result;
  const values = new Set(variants.flatMap(({ spelled }) => spelled[parameter] ?? []));
  const points = parameter ? [...values] : [''];
  const others = result.swept.filter((name) => name !== parameter);
  const lineOf = ({ system, method, spelled }: Variant): string =>
    [
      system,
      method,
      ...others.map((name) => name in spelled && `${parameterName(name)} ${spelled[name]}`),
    ]
      .filter(Boolean)
      .join(', ');
  const chartOf = ({ title, unit, limit, of }: Plot): VNode => {
    const having = variants.filter(of);
    const lines = [...new Set(having.map(lineOf))].map((label) => ({
      label,
      values: points.map((point) => {
        const variant = having.find(
          (each) => lineOf(each) === label && (each.spelled[parameter] ?? point) === point,
        );
        return (variant && of(variant)?.median) ?? null;
      }),
    }));
    const shown = [...lines.flatMap((line) => line.values), limit].filter(Boolean) as number[];
    const logarithmic = unit === 'ms' && Math.max(...shown) > LINEAR_SPAN * Math.min(...shown);
    return (
      <Chart
        {...{ title, unit, limit, lines, logarithmic, discrete: true, height: 170 }}
        xs={[...points.keys()]}
        formatX={(index) => points[index]}
      />
    );
  };
  return (
    <Panel title={parameter ? `Sweep of ${parameterName(parameter)}` : 'Against the limit'}>
      <div class="tiles key-figures">{plotsOf(result).map(chartOf)}</div>
    </Panel>
  );
}
