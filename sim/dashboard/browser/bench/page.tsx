// The report of a benchmark.
import '../drawing/base.css';
import '../drawing/report.css';
import './bench.css';
import type { VNode } from 'preact';
import type { BenchResult } from '../../../bench/result.js';
import { counted, quantity } from '../drawing/format.js';
import { Badge, Command, Panel, showPage, Table } from '../drawing/parts.js';
import { AllFigures, KeyFigures, measuresOf, parameterName } from './figures.js';
import { Sweep } from './sweep.js';
import { VariantPanel } from './variant-panel.js';

function BenchPage({ data: result }: { data: BenchResult }): VNode {
  const { benchmark, hardware, variants, regressions, choice, notes } = result;
  const facts = [
    `${result.startedAt.slice(0, 16).replace('T', ' ')} UTC`,
    result.mode === 'virtual' ? 'simulated' : 'real processes',
    `${counted(result.repeats, 'repeat')} after ${counted(result.warmUps, 'warm-up')}`,
    `${hardware.cpu}, ${counted(hardware.cores, 'core')}, ${quantity(hardware.memoryBytes, 'bytes')}`,
    hardware.system,
    `Node ${hardware.node}`,
    `load average ${hardware.loadAverage.toFixed(1)}`,
  ];
  const regressionRows = regressions?.map(({ measure, variant, baseline, median }) => {
    const { label = measure, unit = 'count' } = measuresOf(result).get(measure) ?? {};
    return [label, variant, quantity(baseline, unit), <b class="bad">{quantity(median, unit)}</b>];
  });
  const versions = new Set(variants.map(({ system, version }) => `${system} ${version}`));
  const fixed = Object.entries(variants[0].parameters)
    .filter(([name]) => !result.swept.includes(name))
    .map(
      ([name, value]) =>
        `${parameterName(name)} ${value.toLocaleString('en-US', { maximumFractionDigits: 6 })}`,
    );
  document.title = `Shardlab benchmark: ${benchmark}`;
  return (
    <main class="stack">
      <header class="title stack">
        <div class="row">
          <h1>Benchmark: {benchmark}</h1>
          {regressions && (
            <Badge tone={regressions.length > 0 ? 'bad' : 'good'} pill>
              {counted(regressions.length, 'regression')}
            </Badge>
          )}
        </div>
        <p class="muted">{facts.join(' · ')}</p>
        {choice && (
          <p>
            Fastest with a p99 within {quantity(choice.maxP99Ms, 'ms')}:{' '}
            <b>{choice.variant ?? 'none'}</b>
          </p>
        )}
      </header>
      <Command label="Repeat" text={result.command} />
      {regressionRows && regressionRows.length > 0 && (
        <Panel title="Regressions">
          <Table headings={['Figure', 'Variant', '#Baseline', '#Now']} rows={regressionRows} />
        </Panel>
      )}
      <KeyFigures result={result} />
      <VariantPanel variants={variants} maxP99Ms={choice?.maxP99Ms} />
      {result.swept.map((parameter) => (
        <Sweep result={result} parameter={parameter} />
      ))}
      {choice && result.swept.length === 0 && <Sweep result={result} />}
      <Panel title="Method">
        <ul class="notes">
          {notes.map((note) => (
            <li>{note}</li>
          ))}
          <li>Versions: {[...versions].join(', ')}.</li>
          <li>Parameters, with sizes in bytes and times in milliseconds: {fixed.join('; ')}.</li>
        </ul>
      </Panel>
      <AllFigures result={result} />
    </main>
  );
}

showPage(BenchPage);
