import type { Host } from './host.js';

/** All that a tunable limit needs of a host. */
export type Tuner = Pick<Host, 'tune'>;

/**
 * A limit on a frame, a batch, a page or a step, on which only speed and memory may depend. Small
 * data never reaches the usual value, so a simulation may lower it to any whole number from 1.
 */
export function tunable(name: string, usual: number): (host: Tuner) => number {
  return (host) => host.tune?.(name, usual) ?? usual;
}
