import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import { ExecutorPool, type PoolSettingsInput, type PoolStatus } from './executor-pool.js';

/** A pool, the name of one in `executorPools`, or null for none. */
export type PoolChoice = string | ExecutorPool | null;

/** Pools by name. */
export class ExecutorPools {
  private readonly pools = new Map<string, ExecutorPool>();

  /** Fails with EXISTS if the name is taken. */
  create(name: string, settings?: PoolSettingsInput): ExecutorPool {
    if (typeof name !== 'string' || !/^\P{Cc}{1,63}$/u.test(name))
      throw badInput('Name a pool with 1 to 63 characters of text, as in "reports".');
    if (this.exists(name))
      throw new ShardlabError(
        'EXISTS',
        `There is already a pool "${name}". Use it, or drop it first.`,
      );
    const pool = new ExecutorPool(name, settings);
    this.pools.set(name, pool);
    return pool;
  }

  exists(name: string): boolean {
    return this.pools.has(name);
  }

  get(name: string): ExecutorPool {
    const pool = this.pools.get(name);
    if (pool) return pool;
    const known =
      this.pools.size > 0 ? `, or use one of: ${[...this.pools.keys()].join(', ')}` : '';
    throw badInput(`There is no pool "${name}". Create it${known}.`);
  }

  /** Frees the name. Scans that were made with the pool still run in it. */
  drop(name: string): void {
    this.pools.delete(this.get(name).name);
  }

  list(): PoolStatus[] {
    return [...this.pools.values()].map((pool) => pool.status());
  }
}

/** The pools that all clients of this process share. */
export const executorPools = new ExecutorPools();

export function poolOf(choice: PoolChoice | undefined): ExecutorPool | undefined {
  if (choice === undefined || choice === null) return undefined;
  if (choice instanceof ExecutorPool) return choice;
  if (typeof choice === 'string') return executorPools.get(choice);
  throw badInput('Give "pool" the name of a pool that executorPools.create has made.');
}
