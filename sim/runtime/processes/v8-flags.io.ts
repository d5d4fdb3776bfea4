import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import type { ProcessSpec } from '../runtime.js';

const NODE_MAJOR = Number.parseInt(process.versions.node, 10);

/**
 * Has V8 wait ten times as long before it optimises a function. Otherwise compiling takes half of
 * a migration's CPU, for code that is done before it is compiled. An unknown flag is an error, so
 * each is given only to the versions that are known to have it.
 */
export const LATE_OPTIMISING =
  NODE_MAJOR === 20
    ? ['--interrupt-budget=700000']
    : NODE_MAJOR >= 22 && NODE_MAJOR <= 26
      ? ['--invocation-count-for-turbofan=30000', '--invocation-count-for-maglev=2000']
      : [];

/** Compiles each function to plain machine code at once, which is cheap and beats interpreting. */
const EARLY_COMPILING = ['--always-sparkplug'];

/**
 * A node's garbage is mostly buffers, which V8 frees only with the objects that point to them, so
 * those should die young. Its collections are too short to gain from waking other threads.
 */
const SHORT_LIVES = [
  '--no-allocation-site-pretenuring',
  '--no-parallel-scavenge',
  '--no-concurrent-array-buffer-sweeping',
];
/** A node's young generation stops doubling past this, and so at 4 MiB. */
const YOUNG_BYTES = 3 * 2 ** 20;

const FLAGS: Record<ProcessSpec['role'], string[]> = {
  node: [...SHORT_LIVES, ...EARLY_COMPILING, ...LATE_OPTIMISING],
  coordinator: [...EARLY_COMPILING, ...LATE_OPTIMISING],
  gateway: [],
};

/**
 * Sets V8 up for a server. Each process does this for itself, whether a launcher or a user has
 * started it, so only flags that V8 reads as it runs will do.
 */
export function tuneV8(role: ProcessSpec['role']): void {
  for (const flag of FLAGS[role]) setFlagsFromString(flag);
  if (role === 'node') limitYoungGeneration();
}

/** Its greatest size is fixed when V8 starts, but the factor by which it grows is not. */
function limitYoungGeneration(): void {
  let factor: number | undefined;
  const review = (): void => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    const bytes = young ? young.space_used_size + young.space_available_size : 0;
    const wanted = bytes < YOUNG_BYTES ? 2 : 1;
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    factor = wanted;
  };
  review();
  new PerformanceObserver(review).observe({ type: 'gc' });
}

/** A run's time is spread over thousands of functions, which gain less from inlining than it costs. */
const LEAN_OPTIMISING =
  NODE_MAJOR === 20
    ? ['--max-inlined-bytecode-size-cumulative=200', '--interrupt-budget=250000']
    : [];

/** For a process that runs seeds. Most of a run's garbage dies young, and every core is busy. */
export const SWEEP_FLAGS = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--no-allocation-site-pretenuring',
  '--single-threaded-gc',
  ...LEAN_OPTIMISING,
];
