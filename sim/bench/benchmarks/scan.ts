import { setTimeout } from 'node:timers/promises';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import { type ScanAll, SET } from '../../systems/system.js';
import { type Benchmark, cost, type Figure, rate, type Trial, timed } from '../benchmark.js';
import {
  checkShape,
  DATA_PARAMETERS,
  type LoadedParameters,
  SHAPE_PARAMETERS,
} from '../parameters.js';
import { DataSet, IdCounter } from '../steps/data-set.js';
import { throughJoinAndKill } from '../steps/failover-probe.js';
import { collectGarbage, residentBytes } from '../steps/memory.io.js';
import { verify } from '../steps/verify.js';

const MEMORY_LOOKS = 50;
const STALL_MS = 2000;

export const scan: Benchmark<LoadedParameters> = {
  description: 'Scan every record into JavaScript objects: quietly, stalled, and through faults',
  examples: ['--records 1000000 --replicas 1,2 --peer valkey,redis'],
  parameters: { ...DATA_PARAMETERS, ...SHAPE_PARAMETERS },
  switches: { quietOnly: 'leave out the stalled scan, and the one through a join and a kill' },
  modes: ['processes'],
  hasPeers: true,
  check: checkShape,
  notes: () => [
    'A timed scan reads every bin and counts every id. Untimed ones compare every bin.',
  ],
  async prepare(parameters, { system, scope, switches }) {
    const data = new DataSet(parameters);
    const deployment = await system.start(parameters, scope);
    await deployment.load(data);
    const ours = deployment instanceof ShardlabDeployment && !switches.quietOnly;
    // First of all, because a process that has served a scan has already grown.
    const stalled = ours ? await stallConsumer(deployment) : undefined;
    let quietSeconds = 0;
    const trials = Object.entries(deployment.scans).map(
      ([method, scanAll]): Trial<unknown> => ({
        method,
        async run() {
          const figures = await timeScan(system.name, data, scanAll);
          quietSeconds = figures.seconds.value;
          return { figures };
        },
        async once() {
          await data.verify(system.name, scanAll);
          return { figures: stalled ?? {} };
        },
      }),
    );
    if (!ours || parameters.replicas < 2) return trials;
    const disturbed: Trial<unknown> = {
      method: 'through a join and a kill',
      apart: true,
      async run() {
        const figures = await scanThroughFaults(deployment, data, quietSeconds);
        // This also warms the new node up for the next quiet scan.
        await verify(system, deployment, data);
        return { figures };
      },
    };
    return [...trials, disturbed];
  },
};

/** `passed` hears what share of the records has come, 50 times in all. */
async function timeScan(
  system: string,
  data: DataSet,
  scanAll: ScanAll,
  passed?: (share: number) => void,
): Promise<Record<string, Figure>> {
  const tally = new IdCounter(data.count);
  const step = Math.ceil(data.count / MEMORY_LOOKS);
  let peakBytes = 0;
  const seconds = await timed(() =>
    scanAll(({ id, name, age, payload }) => {
      // Uses each bin, so that a decoder that puts its work off gains nothing.
      const sum = (name as string).charCodeAt(0) + (payload as string).charCodeAt(0) + Number(age);
      tally.add(sum > 0 ? id : undefined);
      if (tally.delivered % step !== 0) return;
      peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
      passed?.(tally.delivered / data.count);
    }),
  );
  tally.check(system);
  return {
    rate: rate('Records scanned', data.count, seconds),
    seconds: cost('Time', 's', seconds),
    clientMemory: cost("The client's peak memory", 'bytes', peakBytes),
  };
}

async function scanThroughFaults(
  deployment: ShardlabDeployment,
  data: DataSet,
  quietSeconds: number,
): Promise<Record<string, Figure>> {
  const figures = await throughJoinAndKill(deployment, data, (passed) =>
    timeScan('shardlab', data, deployment.scans['for await'], passed),
  );
  const slowdown = Math.max(0, figures.seconds.value - figures.failover.value) / quietSeconds;
  return {
    ...figures,
    slowdown: cost('Time less the failover, over the quiet time', 'ratio', slowdown),
  };
}

/** How much each process grows while a consumer that has taken one record does nothing. */
async function stallConsumer(deployment: ShardlabDeployment): Promise<Record<string, Figure>> {
  const pids = deployment.pids();
  const clientBytes = (): number => {
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const clientBefore = clientBytes();
  const before = await residentBytes(pids);
  const growth = new Map<string, number>();
  for await (const _ of deployment.client.scan(SET)) {
    await setTimeout(STALL_MS);
    growth.set('client', clientBytes() - clientBefore);
    for (const [name, bytes] of await residentBytes(pids))
      growth.set(name, bytes - (before.get(name) ?? 0));
    break;
  }
  return Object.fromEntries(
    [...growth].map(([name, bytes]) => [
      `stalled.${name}`,
      cost(`Growth under a stalled consumer: ${name}`, 'bytes', Math.max(0, bytes)),
    ]),
  );
}
