import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashOf } from '../../../proto/host/keyring.js';
import type { User } from '../../../proto/host/roles.js';
import { addUser } from '../../../proto/os/access/users-file.io.js';
import { checkStartOptions } from '../../launcher/start-options.io.js';
import { digestCopies } from '../../runtime/copy-digests.js';
import { launcherAccess } from '../../runtime/processes/access-options.io.js';
import { prepareFolder } from '../../runtime/processes/folder/folder.io.js';
import { seededRandom } from '../../runtime/virtual/seeded-random.js';
import { VirtualRuntime } from '../../runtime/virtual/virtual-runtime.js';
import { shapeOf } from '../file/cluster-options.js';
import type { ClusterSection } from '../file/schema.js';
import type { Mode } from '../result.js';
import type { Backend } from './run.js';

/** Above any scenario's length. The runner's own deadlines end a run that is stuck. */
const VIRTUAL_LIMIT = '30d';
const VIRTUAL_TOKEN = 'workloads';

export async function backendFor(
  mode: Mode,
  seed: number,
  cluster: ClusterSection = {},
): Promise<Backend> {
  return mode === 'virtual' ? virtualBackend(seed, cluster) : processBackend(cluster);
}

/** An admin, since workloads also truncate and configure. */
function userWith({ read, write }: NonNullable<ClusterSection['quota']>): User {
  return { name: 'workloads', role: 'admin', readQuota: read, writeQuota: write };
}

function virtualBackend(seed: number, { storage, links, quota }: ClusterSection): Backend {
  const drawn = seededRandom(seed, 'storage')() < 0.5 ? 'memory' : 'disk';
  const runtime = new VirtualRuntime({
    seed,
    storage: storage === 'by-seed' ? drawn : storage,
    network: { ...links, keepAddresses: links?.['keep-addresses'] },
    users: quota && [{ ...userWith(quota), tokenSha256: hashOf(VIRTUAL_TOKEN) }],
  });
  return {
    runtime,
    token: quota && VIRTUAL_TOKEN,
    run: (work) => runtime.run(work, { limit: VIRTUAL_LIMIT }),
    holdTime: () => runtime.hold(),
    traceHash: () => runtime.traceHash(),
    copiesOn: async (node) => {
      const store = runtime.stores().get(node);
      return store ? digestCopies(store) : [];
    },
    clearUp: () => null,
  };
}

async function processBackend(cluster: ClusterSection): Promise<Backend> {
  // Loaded only here, since gRPC takes longer to load than a short virtual run takes.
  const { ProcessRuntime } = await import('../../runtime/processes/process-runtime.io.js');
  const storage = cluster.storage === 'disk' ? 'disk' : 'memory';
  const { shape, port, memoryLimitBytes } = checkStartOptions({ ...shapeOf(cluster), storage });
  const dir = mkdtempSync(join(tmpdir(), 'shardlab-run-'));
  prepareFolder(dir);
  const users = join(dir, 'users.json');
  const token = cluster.quota && addUser(users, userWith(cluster.quota));
  const runtime = new ProcessRuntime({
    dir,
    access: token ? launcherAccess({ users }) : undefined,
    storage,
    port,
    memoryLimitBytes,
    changed: () => {},
    closed: () => {},
  });
  runtime.forkAhead(shape.nodes);
  return {
    runtime,
    token,
    run: (work) => work(),
    holdTime: () => () => {},
    traceHash: () => null,
    copiesOn: (node) => runtime.copiesOn(node),
    clearUp: ({ keepLogs }) => {
      if (keepLogs) return join(dir, 'logs');
      rmSync(dir, { recursive: true, force: true });
      return null;
    },
  };
}
