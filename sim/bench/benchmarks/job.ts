import { invariant } from '../../../proto/base/errors.js';
import { jobCountsText } from '../../client/admin/job-status.js';
import type { JobOptions } from '../../client/admin/jobs.js';
import type { Client } from '../../client/client.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import { SET } from '../../systems/system.js';
import { type Benchmark, type Figure, rate, timed } from '../benchmark.js';
import {
  checkShape,
  DATA_PARAMETERS,
  type LoadedParameters,
  SHAPE_PARAMETERS,
} from '../parameters.js';
import { DataSet, wrongData } from '../steps/data-set.js';

const MAX_RPS = 1_000_000;
const MODULE = 'bench';
const SOURCE = `function add(rec)
  rec.lua = (rec.lua or 0) + 1
  aerospike:update(rec)
end
`;
const OPERATIONS: JobOptions = { operations: [{ op: 'add', bin: 'ops', value: 1 }] };
const LUA: JobOptions = { udf: { module: MODULE, function: 'add' } };

export const job: Benchmark<LoadedParameters> = {
  description: 'Add 1 to every record, as operations and as Lua, against the bulk load',
  examples: ['--records 1000000'],
  parameters: { ...DATA_PARAMETERS, ...SHAPE_PARAMETERS },
  modes: ['processes'],
  hasPeers: false,
  check: checkShape,
  notes: () => [
    `Each run loads a new cluster, with background-query-max-rps at ${MAX_RPS.toLocaleString('en-US')}.`,
    'A job is timed from its request until its client knows that it is done.',
  ],
  prepare: async (parameters, { system, scope }) => [
    {
      run: () =>
        scope.within(async (run) => {
          const deployment = await system.start(parameters, run);
          invariant(deployment instanceof ShardlabDeployment, 'this benchmark has no peers');
          return { figures: await measure(deployment, new DataSet(parameters)) };
        }),
    },
  ],
};

async function measure(
  deployment: ShardlabDeployment,
  data: DataSet,
): Promise<Record<string, Figure>> {
  const { client } = deployment;
  await client.admin.configure({ backgroundQueryMaxRps: MAX_RPS });
  await client.udf.register(MODULE, SOURCE);
  const load = await timed(() => deployment.load(data));
  const operations = await timeJob(client, OPERATIONS, data.count);
  const lua = await timeJob(client, LUA, data.count);
  await verify(client, data);
  return {
    operations: rate('Operations job', data.count, operations),
    lua: rate('Lua job', data.count, lua),
    load: rate('Bulk load', data.count, load),
    operationsRatio: ratio('Operations job, over the bulk load', load / operations),
    luaRatio: ratio('Lua job, over the bulk load', load / lua),
  };
}

function timeJob(client: Client, options: JobOptions, count: number): Promise<number> {
  return timed(async () => {
    const ended = await client.jobs.wait((await client.jobs.run(SET, options)).id);
    if (ended.examined !== count || ended.changed !== count)
      throw wrongData('shardlab', `a job over ${count} records reported ${jobCountsText(ended)}`);
  });
}

/** Both counters are 1 in every record, and all else is as it was loaded. */
function verify(client: Client, data: DataSet): Promise<void> {
  return data.verify('shardlab', async (take) => {
    for await (const { key, bins } of client.scan(SET)) {
      const { ops, lua, ...loaded } = bins;
      if (ops !== 1 || lua !== 1)
        throw wrongData('shardlab', `the counters of record ${key} are ${ops} and ${lua}, not 1`);
      take(loaded);
    }
  });
}

function ratio(label: string, value: number): Figure {
  return { label, unit: 'ratio', better: 'higher', key: true, value };
}
