import { ShardlabError } from '../../../../proto/base/errors.js';
import { COORDINATOR, JOBS, type Method, UDF } from '../../../../proto/base/methods.js';
import type { CoordinatorHost, Host, Route } from '../../../../proto/host/host.js';
import { sleep } from '../../../../proto/host/time.js';
import type { ClusterShape } from '../../../../proto/model/settings.js';
import { checkRoom, writeFailure } from '../../../../proto/os/files/disk-room.io.js';
import { replaceDurably } from '../../../../proto/os/files/durable-file.io.js';
import {
  encodeCoordinatorFile,
  readCoordinatorFile,
  readIfPresent,
} from './coordinator-file.io.js';
import { coordinatorStatePath } from './folder.io.js';
import { ReservedFile } from './reserved-file.io.js';

const RETRY_MS = 250;

/** What an operator can put off. On a full disk, the reserve is for failures alone. */
const COMMANDS: readonly Method<unknown, unknown>[] = [
  COORDINATOR.changeCatalog,
  COORDINATOR.configure,
  COORDINATOR.movePartition,
  COORDINATOR.removeNode,
  COORDINATOR.revive,
  JOBS.run,
  UDF.register,
  UDF.remove,
];
/** While the map cannot be saved, a status may show a dead node as active, and no change holds. */
const MISLEADING: readonly Method<unknown, unknown>[] = [
  ...COMMANDS,
  COORDINATOR.getStatus,
  JOBS.steer,
];

export interface FolderHost extends CoordinatorHost {
  /** Why the state cannot be saved at present, and the way out. */
  stall(): ShardlabError | undefined;
}

/** The host of a coordinator that keeps its state in `dir`. A failed save waits, and is tried again. */
export async function hostInFolder(
  base: Host,
  dir: string,
  shape: ClusterShape,
): Promise<FolderHost> {
  const path = coordinatorStatePath(dir);
  const modulesPath = coordinatorStatePath(dir, 'modules');
  const file = new ReservedFile(path);
  let stall: ShardlabError | undefined;

  const insist = async (content: Buffer): Promise<void> => {
    for (; ; await sleep(base, RETRY_MS)) {
      try {
        await file.replace(content);
        break;
      } catch (error) {
        const { code, message } = writeFailure(error, dir);
        const told = `The coordinator cannot store its state, so nothing fails over or changes. ${message}`;
        if (!stall) base.log('error', told);
        stall = new ShardlabError(code, told);
      }
    }
    if (stall) base.log('info', 'Can store its state again');
    stall = undefined;
  };

  const guarded = ({ method, handle }: Route): Route => ({
    method,
    handle(call) {
      try {
        if (stall && MISLEADING.includes(method)) throw stall;
        if (COMMANDS.includes(method)) checkRoom(dir);
      } catch (error) {
        return call.close(error as ShardlabError);
      }
      handle(call);
    },
  });

  const stored = readCoordinatorFile(path);
  const reserveBytes = stored ? encodeCoordinatorFile(stored).length : firstMapBytes(shape);
  await file.reserve(reserveBytes).catch((error) => {
    throw writeFailure(error, dir);
  });
  return {
    ...base,
    stall: () => stall,
    serve: (routes) => base.serve(routes.map(guarded)),
    // A module needs no checksum here: the state names each source by its SHA-256.
    loadState: (part) =>
      part === 'modules' ? readIfPresent(modulesPath) : readCoordinatorFile(path),
    async saveState(bytes, part) {
      if (part !== 'modules') return insist(encodeCoordinatorFile(bytes));
      await replaceDurably(modulesPath, bytes).catch((error) => {
        throw writeFailure(error, dir);
      });
    },
  };
}

/** At most. The map comes only once the nodes have joined, when it is too late to refuse to start. */
function firstMapBytes({ partitions, replicas }: ClusterShape): number {
  return 16 * 2 ** 10 + partitions * (24 + 8 * replicas);
}
