import type { ProcessSpec } from '../runtime.js';

const NODE_MAJOR = Number.parseInt(process.versions.node, 10);

/**
 * Has V8 wait ten times as long before it optimises a function. Otherwise compiling takes half of
 * a migration's CPU, for code that is done before it is compiled. An unknown flag is fatal, so
 * each is given only to the versions that are known to have it.
 */
const LATE_OPTIMISING =
  NODE_MAJOR === 20
    ? ['--interrupt-budget=700000']
    : NODE_MAJOR >= 22 && NODE_MAJOR <= 26
      ? ['--invocation-count-for-turbofan=30000', '--invocation-count-for-maglev=2000']
      : [];

/**
 * A node's garbage is mostly buffers. A small young generation frees them sooner, unless V8 has
 * put the objects that point to them straight into the old one.
 */
const SHORT_LIVES = ['--max-semi-space-size=4', '--no-allocation-site-pretenuring'];

export const V8_FLAGS: Record<ProcessSpec['role'], string[]> = {
  node: [...SHORT_LIVES, ...LATE_OPTIMISING],
  coordinator: LATE_OPTIMISING,
  gateway: [],
};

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
