import { z } from 'zod';
import { ExecutorPools } from '../../client/scan/pools/executor-pools.js';
import { DEFAULT_POOL_SETTINGS, settingName } from '../../client/scan/pools/pool-settings.js';
import { quoted, suggestWord } from './nearest-word.js';
import type { Problem } from './problems.js';
import { refusalOf } from './quantities.js';

const settings = z.strictObject(
  Object.fromEntries(
    Object.entries(DEFAULT_POOL_SETTINGS).map(([name, value]) => [
      settingName(name),
      (typeof value === 'boolean' ? z.boolean() : z.number())
        .optional()
        .describe(`Default ${value === Infinity ? 'for ever' : value}.`),
    ]),
  ),
);

export const poolsSection = z
  .record(z.string(), settings)
  .describe('Executor pools by name, which workloads share.');

export const poolName = z.string().optional().describe('Run in this one of the "pools".');

type PoolsSection = z.output<typeof poolsSection>;

/** A run's own pools, so that runs in one process share nothing. */
export function poolsOf(section: PoolsSection = {}): ExecutorPools {
  const pools = new ExecutorPools();
  for (const [name, given] of Object.entries(section)) pools.create(name, Object.entries(given));
  return pools;
}

/** `workloads` are the entries of the file, each of one name and its options. */
export function* poolProblems(
  section: PoolsSection = {},
  workloads: readonly object[] = [],
): Iterable<Problem> {
  for (const [name, given] of Object.entries(section)) {
    const message = refusalOf(() => poolsOf({ [name]: given }));
    if (message) yield { path: ['pools', name], message };
  }
  for (const [index, entry] of workloads.entries()) {
    const [[kind, { pool }]] = Object.entries(entry);
    if (pool === undefined || Object.hasOwn(section, pool)) continue;
    const names = Object.keys(section);
    const fix = names.length > 0 ? suggestWord(pool, names) : `Add "pools: { ${pool}: {} }".`;
    yield {
      path: ['workloads', index, kind, 'pool'],
      message: `"pools" has no pool ${quoted(pool)}. ${fix}`,
    };
  }
}
