import type { Variant } from '../result.js';

/** A CPU that is in use for this percentage of a move is what limits it. */
const LIMITING_LOAD = 80;

/** What a planner must know before quoting a simulated migration. */
export function sizingNotes(variants: readonly Variant[]): string[] {
  const valuesOf = (name: string): string =>
    [...new Set(variants.map(({ parameters }) => parameters[name]))].join(' or ');
  const most = (name: string): number =>
    Math.max(...variants.map(({ measures }) => measures[name]?.median ?? 0));
  return [
    `It assumes one core for each node, --replicas ${valuesOf('replicas')}, ` +
      `--read-rate ${valuesOf('readRate')} and --write-rate ${valuesOf('writeRate')}.`,
    variants.some(({ measures }) => 'sendCost' in measures)
      ? "It leaves out garbage collection and the client's own time, so real latencies are higher."
      : 'Its CPUs cost nothing, so its times and latencies are lower bounds. Add --calibrate.',
    most('cpuLoad') >= LIMITING_LOAD &&
      'The CPU is the limit, so the time is a lower bound too. A real run may take twice as long.',
    most('writesWaiting') > 0 &&
      `${most('writesWaiting')}% of the writes wait until their partition has a new copy. Try one more in --replicas.`,
  ].filter((note) => note !== false);
}
