import bytes from 'bytes';
import Papa from 'papaparse';
import {
  type BenchResult,
  type Measure,
  spreadOf,
  type Unit,
  type Variant,
} from '../../bench/result.js';
import { guardFormula } from '../../transfer/text/csv-cells.js';
import { formatTable, paint } from './output.js';

const FOREGROUND = /^(\w+)\.(before|during|after)\.(\w+)$/;
const FOREGROUND_COLUMNS = { rate: 'Rate', p50: 'p50', p99: 'p99', p999: 'p99.9', worst: 'Worst' };

/** A figure to three digits, with its unit. */
function formatFigure(value: number, unit: Unit): string {
  if (unit === 'bytes') {
    const size = bytes.format(Math.round(value), { unitSeparator: ' ', decimalPlaces: 1 }) ?? '';
    // Sizes are in powers of 1,024, and stand beside rates in powers of 1,000.
    return size.replace(/(?<=[KMGTP])B$/, 'iB');
  }
  if (unit === 'bytes/s') return `${formatFigure(value / 1e6, 'count')} MB/s`;
  if (unit === 'ms' && value >= 10_000) return formatFigure(value / 1000, 's');
  if (unit === 'ns' && value >= 1000) return `${formatFigure(value / 1000, 'count')} µs`;
  const digits = value.toLocaleString(
    'en-US',
    value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
  return (
    digits + { s: ' s', ms: ' ms', ns: ' ns', '/s': '/s', count: '', ratio: '×', '%': '%' }[unit]
  );
}

function cell(measure: Measure | undefined): string {
  if (!measure) return '';
  const { median, unit } = measure;
  const spread = spreadOf(measure);
  return formatFigure(median, unit) + (spread > 0 && median !== 0 ? ` ±${spread}%` : '');
}

export function resultText(result: BenchResult): string {
  const { benchmark, mode, hardware, warmUps, repeats, variants, notes } = result;
  const versions = new Set(variants.map(({ system, version }) => `${system} ${version}`));
  const title = mode === 'virtual' ? `${benchmark}: a simulation of this protocol` : benchmark;
  const spread = mode === 'virtual' ? 'what sampling and scaling leave open' : 'half their range';
  const heading = [
    paint('bold', title),
    `${[...versions].join(', ')}; medians of ${repeats} after ${warmUps} to warm up, ± ${spread}`,
    `${hardware.cpu}, ${hardware.cores} cores, ${formatFigure(hardware.memoryBytes, 'bytes')}, ` +
      `${hardware.system}, Node ${hardware.node}, load ${hardware.loadAverage.toFixed(1)}`,
  ];
  if (hardware.loadAverage > 2 * hardware.cores)
    heading.push('The machine was busy, so do not trust what was measured on it.');
  return [
    heading.join('\n'),
    measureTable(variants),
    ...variants.flatMap((variant) => [
      foregroundTable(variant),
      result.swept.length > 0 && mode !== 'virtual' ? '' : nodeTable(variant),
    ]),
    ratioTable(result),
    verdicts(result),
    paint('dim', notes.join('\n')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A column for each variant, with the parts of its label one below the other. */
function measureTable(variants: readonly Variant[]): string {
  const labels = new Map(
    variants.flatMap(({ measures }) =>
      Object.entries(measures)
        .filter(([name, { key }]) => key || !FOREGROUND.test(name) || name === 'write.during.p99')
        .map(([name, { label }]) => [name, label]),
    ),
  );
  return formatTable(
    ['', ...variants.map(({ label }) => label.replace(/, | (?=\()/g, '\n'))],
    [...labels].map(([name, label]) => [
      label,
      ...variants.map(({ measures }) => cell(measures[name])),
    ]),
  );
}

function foregroundTable({ label, measures }: Variant): string {
  // A simulation has no rates.
  const columns = Object.entries(FOREGROUND_COLUMNS).filter(([short]) =>
    Object.keys(measures).some((name) => FOREGROUND.exec(name)?.[3] === short),
  );
  const rows = Object.keys(measures).flatMap((name) => {
    const [, kind, phase, column] = FOREGROUND.exec(name) ?? [];
    if (column !== (`${kind}.${phase}.p50` in measures ? 'p50' : 'worst')) return [];
    const cells = columns.map(([short]) => cell(measures[`${kind}.${phase}.${short}`]));
    return [[`${kind}s ${phase}`, ...cells]];
  });
  if (rows.length === 0) return '';
  return `${label}\n${formatTable(['Foreground', ...columns.map(([, title]) => title)], rows)}`;
}

function nodeTable({ label, nodes }: Variant): string {
  if (!nodes) return '';
  const rows = nodes.map(({ id, before, peak, after }) => [
    id,
    ...[before, peak, after].map((size) => formatFigure(size, 'bytes')),
  ]);
  return `${label}\n${formatTable(['Node', 'Before', 'Peak', 'After'], rows)}`;
}

function measureOf({ variants }: BenchResult, variant: string, name: string): Measure {
  return (variants.find(({ label }) => label === variant) as Variant).measures[name];
}

function ratioTable(result: BenchResult): string {
  const rows = result.comparisons.map(({ measure, variant, against, ratio, reading }) => {
    const { label, better } = measureOf(result, variant, measure);
    const unsure = better ? 'may be noise' : '';
    return [label, variant, against, formatFigure(ratio, 'ratio'), reading ?? unsure];
  });
  return rows.length > 0 ? formatTable(['Measure', 'Of', 'Over', 'Ratio', 'Which is'], rows) : '';
}

/** What `--max-p99` and `--baseline` found. */
export function verdicts(result: BenchResult): string {
  const { choice, regressions } = result;
  const lines = (regressions ?? []).map(({ measure, variant, baseline, median }) => {
    const { label, unit } = measureOf(result, variant, measure);
    return `Regression in ${variant}: ${label} went from ${formatFigure(baseline, unit)} to ${formatFigure(median, unit)}.`;
  });
  if (regressions?.length === 0) lines.push('No regression against the baseline.');
  if (choice) {
    const limit = `a p99 of ${choice.maxP99Ms} ms`;
    lines.push(
      choice.variant
        ? `The fastest that keeps to ${limit}: ${choice.variant}.`
        : `No setting keeps to ${limit}.`,
    );
  }
  return lines.join('\n');
}

/** A row for each measure of each variant, and one for each ratio. */
export function resultCsv({ benchmark, mode, variants, comparisons }: BenchResult): string {
  const rows = variants.flatMap(({ label, system, method = '', parameters, measures }) => {
    const start = { benchmark, mode, variant: label, system, method, ...parameters };
    return [
      ...Object.entries(measures).map(([measure, { unit, median, min, max }]) => ({
        ...start,
        measure,
        unit,
        median,
        min,
        max,
        against: '',
      })),
      ...comparisons
        .filter(({ variant }) => variant === label)
        .map(({ measure, against, ratio }) => ({
          ...start,
          measure,
          unit: 'ratio',
          median: ratio,
          against,
        })),
    ];
  });
  const fields = Object.keys(rows[0]);
  const data = rows.map((row: Record<string, unknown>) =>
    fields.map((field) => guardFormula(String(row[field] ?? ''))),
  );
  return Papa.unparse({ fields, data }, { newline: '\n' });
}
