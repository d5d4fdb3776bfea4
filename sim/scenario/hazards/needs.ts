// Some hazards concern a program only if the earlier ones have shown that it works in a certain way.
import type { Hazard } from '../../systems/testing.js';
import type { RunResult } from '../result.js';
import { NO_CYCLE } from '../workloads/exec/crashes/crash-trials.io.js';

/** The first is that of `quiet`. */
type Earlier = readonly { readonly run: RunResult }[];

export const NEEDS: Record<NonNullable<Hazard['needs']>, (earlier: Earlier) => boolean> = {
  bins: (earlier) =>
    earlier
      .flatMap(({ run }) => run.checks)
      .some(
        ({ name, status }) =>
          ['output-values', 'task-done'].includes(name) && status !== 'not checked',
      ),
  'no-cycle'(earlier) {
    const { verdict, outputs } = earlier[earlier.length - 1].run;
    return verdict === 'pass' && outputs.some(({ remarks }) => remarks?.includes(NO_CYCLE));
  },
  gets: ([{ run }]) => run.shares.fetched > 0,
  'beside-scan'([{ run }]) {
    const { scanned, fetched, written } = run.shares;
    return scanned > 0 && fetched + written > 0;
  },
};
