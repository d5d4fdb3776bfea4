// A benchmark's figures, side by side for its variants.
import type { VNode } from 'preact';
import { type BenchResult, type Measure, rangeOf, spreadOf } from '../../../bench/result.js';
import { quantity } from '../drawing/format.js';
import { Meter, Panel, Table } from '../drawing/parts.js';

interface Props {
  readonly result: BenchResult;
}

/** Every measure that any variant has, by name, in order. */
export function measuresOf({ variants }: BenchResult): Map<string, Measure> {
  return new Map(variants.flatMap(({ measures }) => Object.entries(measures)));
}

export function keyMeasures(result: BenchResult): [string, Measure][] {
  return [...measuresOf(result)].filter(([, { key }]) => key);
}

function range(measure: Measure): string {
  const { unit } = measure;
  const [min, max] = rangeOf(measure);
  return min === max ? '' : `${quantity(min, unit)} to ${quantity(max, unit)}`;
}

function spread(measure: Measure): string {
  const [min, max] = rangeOf(measure);
  const percent = spreadOf(measure);
  return min === max || !Number.isFinite(percent) ? '' : `±${percent}%`;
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
            headings={['Figure', 'Of', 'Against', '#Ratio', 'Which is']}
            rows={comparisons.map(({ measure, variant, against, ratio, reading }) => [
              measuresOf(result).get(measure)?.label,
              variant,
              against,
              quantity(ratio, 'ratio'),
              reading ?? (measuresOf(result).get(measure)?.better ? 'may be noise' : ''),
            ])}
          />
        </details>
      )}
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
          {(result.repeats > 1 || result.mode === 'virtual') && (
            <span class="muted spread">{spread(own)}</span>
          )}
        </span>
      ) : (
        ''
      ),
    ),
  ]);
  const headings = ['=Figure', ...variants.map(({ label }) => `#${label}`)];
  return (
    <Panel title="All figures" note="the median, and half its range">
      <Table class="figures" headings={headings} rows={rows} />
    </Panel>
  );
}
