// A benchmark's figures, side by side for its variants.
import type { VNode } from 'preact';
import type { BenchResult, Measure } from '../../../bench/result.js';
import { Chart } from '../drawing/chart.js';
import { quantity } from '../drawing/format.js';
import { Meter, Panel, Table } from '../drawing/parts.js';

interface Props {
  readonly result: BenchResult;
}

/** Every measure that any variant has, by name, in order. */
export function measuresOf({ variants }: BenchResult): Map<string, Measure> {
  return new Map(variants.flatMap(({ measures }) => Object.entries(measures)));
}

function keyMeasures(result: BenchResult): [string, Measure][] {
  return [...measuresOf(result)].filter(([, { key }]) => key);
}

function range({ min, max, unit }: Measure): string {
  return min === max ? '' : `${quantity(min, unit)} to ${quantity(max, unit)}`;
}

function spread({ min, max, median }: Measure): string {
  return min === max || median === 0 ? '' : `±${Math.round((50 * (max - min)) / median)}%`;
}

/** "concurrentCopies" as "concurrent copies". */
export function parameterName(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function KeyFigures({ result }: Props): VNode {
  const { variants, comparisons } = result;
  return (
    <Panel title="Key figures" note="the median of the repeats">
      <div class="tiles key-figures">
        {keyMeasures(result).map(([name, measure]) => {
          const { label, unit, better } = measure;
          const having = variants.filter(({ measures }) => name in measures);
          const most = Math.max(...having.map(({ measures }) => measures[name].median));
          if (variants.length === 1) {
            return (
              <figure aria-label={label}>
                <h3>{label}</h3>
                <p>
                  <b style={{ fontSize: '24px' }}>{quantity(most, unit)}</b>{' '}
                  <span class="muted">{range(measure)}</span>
                </p>
              </figure>
            );
          }
          return (
            <figure class="bars" aria-label={label}>
              <h3>
                {label} {better && <span class="muted">{better} is better</span>}
              </h3>
              {having.map(({ label: variant, system, measures: { [name]: own } }) => (
                <>
                  <span>{variant}</span>
                  <b class="number" title={range(own)}>
                    {quantity(own.median, unit)}
                  </b>
                  <Meter
                    share={own.median / most || 0}
                    colour={system === 'shardlab' ? undefined : 'var(--muted)'}
                  />
                </>
              ))}
            </figure>
          );
        })}
      </div>
      {comparisons.length > 0 && (
        <details>
          <summary>Ratios</summary>
          <Table
            headings={['Figure', 'Of', 'Against', '#Ratio']}
            rows={comparisons.map(({ measure, variant, against, ratio }) => [
              measuresOf(result).get(measure)?.label,
              variant,
              against,
              quantity(ratio, 'ratio'),
            ])}
          />
        </details>
      )}
    </Panel>
  );
}

/**
 * The key figures against one swept parameter: a line for each system, method and other
 * setting. A peer that lacks the parameter is a level line.
 */
export function Sweep({ result, parameter }: Props & { parameter: string }): VNode {
  const { variants } = result;
  const points = [...new Set(variants.flatMap(({ spelled }) => spelled[parameter] ?? []))];
  const others = result.swept.filter((name) => name !== parameter);
  const lineOf = ({ system, method, spelled }: (typeof variants)[number]): string =>
    [
      system,
      method,
      ...others.map((name) => name in spelled && `${parameterName(name)} ${spelled[name]}`),
    ]
      .filter(Boolean)
      .join(', ');
  return (
    <Panel title={`Sweep of ${parameterName(parameter)}`}>
      <div class="tiles key-figures">
        {keyMeasures(result).map(([name, { label, unit }]) => (
          <Chart
            {...{ title: label, unit, discrete: true, height: 170 }}
            xs={[...points.keys()]}
            formatX={(index) => points[index]}
            lines={[
              ...new Set(variants.filter(({ measures }) => name in measures).map(lineOf)),
            ].map((line) => ({
              label: line,
              values: points.map(
                (point) =>
                  variants.find(
                    (each) => lineOf(each) === line && (each.spelled[parameter] ?? point) === point,
                  )?.measures[name]?.median ?? null,
              ),
            }))}
          />
        ))}
      </div>
    </Panel>
  );
}

export function AllFigures({ result }: Props): VNode {
  const { variants } = result;
  const rows = [...measuresOf(result)].map(([name, { label }]) => [
    label,
    ...variants.map(({ measures: { [name]: own } }) =>
      own ? (
        <span title={range(own)}>
          {quantity(own.median, own.unit)}
          {result.repeats > 1 && <span class="muted spread">{spread(own)}</span>}
        </span>
      ) : (
        ''
      ),
    ),
  ]);
  const headings = ['=Figure', ...variants.map(({ label }) => `#${label}`)];
  return (
    <Panel title="All figures" note="the median, and half the range of the repeats">
      <Table class="figures" headings={headings} rows={rows} />
    </Panel>
  );
}
