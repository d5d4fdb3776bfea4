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

export function KeyFigures({ result }: Props): VNode {
  const { variants, comparisons } = result;
  return (
    <Panel title="Key figures" note="the median of the repeats">
      <div class="tiles">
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

/** The key figures against one swept parameter: a line for each system, method and other setting. */
export function Sweep({ result, parameter }: Props & { parameter: string }): VNode {
  const variants = result.variants.filter(({ parameters }) => parameter in parameters);
  const points = [...new Set(variants.map(({ parameters }) => parameters[parameter]))];
  const others = result.swept.filter((name) => name !== parameter);
  const lineOf = ({ system, method, parameters }: (typeof variants)[number]): string =>
    [system, method, ...others.map((name) => name in parameters && `${name} ${parameters[name]}`)]
      .filter(Boolean)
      .join(', ');
  return (
    <Panel title={`Sweep of ${parameter}`}>
      <div class="tiles">
        {keyMeasures(result).map(([name, { label, unit }]) => (
          <Chart
            {...{ title: label, unit, discrete: true, height: 170 }}
            xs={[...points.keys()]}
            formatX={(index) => points[index]?.toLocaleString('en-US')}
            lines={[...new Set(variants.map(lineOf))].map((line) => ({
              label: line,
              values: points.map(
                (point) =>
                  variants.find(
                    (each) => lineOf(each) === line && each.parameters[parameter] === point,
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
    ...variants.flatMap(({ measures: { [name]: own } }) => [
      own ? <b>{quantity(own.median, own.unit)}</b> : '–',
      <span class="muted">{own && range(own)}</span>,
    ]),
  ]);
  const headings = ['Figure', ...variants.flatMap(({ label }) => [`#${label}`, '='])];
  return (
    <Panel title="All figures" note="the median, then the least and the most of the repeats">
      <Table headings={headings} rows={rows} />
    </Panel>
  );
}
