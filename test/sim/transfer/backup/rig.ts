import { readdirSync, readFileSync } from 'node:fs';
import { prepareKeyspace } from '../../../../sim/fronts/redis/server/keyspace.js';
import { SimulatedFolder } from '../../../../sim/scenario/workloads/backup/simulated-folder.js';
import { simulate } from '../../../harness/virtual.js';
import { clientOf, gatewayOf } from '../../fronts/redis/server/rig.js';

/** Written by the first release. Every later one must restore them, so never write them again. */
const FIXTURES = 'test/sim/transfer/backup';

export function newFolder(beforeStep = undefined) {
  return new SimulatedFolder(() => 0).open(beforeStep);
}

/** A copy of a fixture in memory. */
export async function fixture(path = 'format-1') {
  const folder = newFolder();
  for (const name of readdirSync(`${FIXTURES}/${path}`))
    await folder.write(name, readFileSync(`${FIXTURES}/${path}/${name}`));
  return folder;
}

/** As `simulate`, and `body` also gets the `world` that backup and restore take. */
export function withBackups({ folder = newFolder(), ...options }, body) {
  return simulate(options, (given) =>
    body({ ...given, world: { client: given.client, folder, clock: given.runtime.host } }),
  );
}

/** As `withBackups`, and `body` also gets `redis(...words)`. */
export function withRedisBackups(options, body) {
  return withBackups({ nodes: 2, partitions: 4, ...options }, async (given) => {
    await prepareKeyspace(given.client);
    const local = await clientOf(gatewayOf(given));
    await body({ ...given, redis: (...words) => local.call(...words) });
  });
}
