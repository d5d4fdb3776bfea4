import { availableParallelism } from 'node:os';
import { sum } from 'simple-statistics';
import type { Figure, Sample } from '../benchmark.js';
import { type Costs, costFigures } from './costs/costs.js';
import type { MeasuredParameters } from './plan.js';
import { sizeChange } from './sizing.js';

/** Loopback and this machine's disk limit nothing that their cost in CPU time does not. */
const UNLIMITED_BYTES_PER_SECOND = 1e11;
const LOOPBACK_LATENCY_MS = 0.05;
const CHECKED = [
  'seconds',
  'read.during.p50',
  'read.during.p99',
  'write.during.p99',
  'shortSeconds',
  'bytesAgain',
];

/** What the model predicts for a real run, of which it is told only the size of the data. */
export function predict(
  run: Sample,
  parameters: MeasuredParameters,
  costs: Costs,
): Promise<Sample> {
  const { records, replicas, storage, link = UNLIMITED_BYTES_PER_SECOND } = parameters;
  const dataSize = sum((run.nodes ?? []).map(({ before }) => before)) / replicas;
  return sizeChange({
    ...parameters,
    ...costs,
    dataSize,
    recordSize: dataSize / records,
    link,
    linkLatency: LOOPBACK_LATENCY_MS,
    disk: storage === 'disk' ? UNLIMITED_BYTES_PER_SECOND : 0,
    oneMachine: { cores: availableParallelism() },
  });
}

/** Adds the predicted figures to the measured ones, each with its error. */
export function withErrors(run: Sample, predicted: Sample, costs: Costs): Sample {
  const figures: Record<string, Figure> = { ...run.figures };
  for (const name of CHECKED) {
    const [real, simulated] = [run.figures[name], predicted.figures[name]];
    if (!real || !simulated) continue;
    const { label, unit, value } = simulated;
    const names =
      name === 'seconds'
        ? ['simulatedSeconds', 'simulationError']
        : [`simulated.${name}`, `simulationError.${name}`];
    figures[names[0]] = { label: `${label}, simulated`, unit, value };
    figures[names[1]] = {
      label: `${label}, error`,
      unit: '%',
      value: 100 * (value / real.value - 1),
    };
  }
  return { ...run, figures: { ...figures, ...costFigures(costs) } };
}
