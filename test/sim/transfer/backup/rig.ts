import { readdirSync, readFileSync } from 'node:fs';
import { SimulatedFolder } from '../../../../sim/scenario/workloads/backup/simulated-folder.js';
import { simulate } from '../../../harness/virtual.js';

/** Written by the first release. Every later one must restore it, so never write it again. */
const FIXTURE = 'test/sim/transfer/backup/format-1';

export function newFolder(beforeStep = undefined) {
  return new SimulatedFolder(() => 0).open(beforeStep);
}

/** A copy of the fixture in memory. */
export async function fixture() {
  const folder = newFolder();
  for (const name of readdirSync(FIXTURE))
    await folder.write(name, readFileSync(`${FIXTURE}/${name}`));
  return folder;
}

/** As `simulate`, and `body` also gets the `world` that backup and restore take. */
export function withBackups({ folder = newFolder(), ...options }, body) {
  return simulate(options, (given) =>
    body({ ...given, world: { client: given.client, folder, clock: given.runtime.host } }),
  );
}
