import type { Benchmark } from './benchmark.js';
import { dynamodb } from './benchmarks/dynamodb.js';
import { failover } from './benchmarks/failover.js';
import { index } from './benchmarks/indexes.js';
import { job } from './benchmarks/job.js';
import { load } from './benchmarks/load.js';
import { migration } from './benchmarks/migration.js';
import { query } from './benchmarks/query.js';
import { redis } from './benchmarks/redis.js';
import { scan } from './benchmarks/scan.js';
import { simulation } from './benchmarks/simulation.js';
import { startup } from './benchmarks/startup.js';

/** A new benchmark is one file in benchmarks/, and one line here. */
export const BENCHMARKS: Readonly<Record<string, Benchmark<never>>> = {
  migration,
  scan,
  query,
  load,
  job,
  index,
  redis,
  dynamodb,
  failover,
  startup,
  simulation,
};
