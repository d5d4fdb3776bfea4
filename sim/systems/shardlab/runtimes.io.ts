import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashOf } from '../../../proto/host/keyring.js';
import type { User } from '../../../proto/host/roles.js';
import type { ClusterShape } from '../../../proto/model/settings.js';
import { addUser } from '../../../proto/os/access/users-file.io.js';
import type { Quota } from '../../check/history/history.js';
import { checkStartOptions } from '../../launcher/start-options.io.js';
import type { CopyDigest } from '../../runtime/copy-digests.js';
import { digestCopies } from '../../runtime/copy-digests.js';
import { launcherAccess } from '../../runtime/processes/access-options.io.js';
import { prepareFolder } from '../../runtime/processes/folder/folder.io.js';
import type { Runtime } from '../../runtime/runtime.js';
import { seededRandom } from '../../runtime/virtual/seeded-random.js';
import { VirtualRuntime } from '../../runtime/virtual/virtual-runtime.js';
import type { System } from '../system.js';
import { WORKLOADS_USER } from '../system.js';

/** Above any scenario's length. The runner's own deadlines end a run that is stuck. */
const VIRTUAL_LIMIT = '30d';
const VIRTUAL_TOKEN = 'workloads';

export interface RuntimeOptions {
  readonly seed: number;
  readonly shape: ClusterShape;
  readonly storage?: 'memory' | 'disk' | 'by-seed';
  readonly network?: NonNullable<ConstructorParameters<typeof VirtualRuntime>[0]>['network'];
  readonly disk?: NonNullable<ConstructorParameters<typeof VirtualRuntime>[0]>['disk'];
  readonly quota?: Quota;
  readonly coordinators?: number;
  readonly limits?: 'usual' | 'small';
}

/** What differs between virtual time and real processes. */
export interface Backend extends Pick<System, 'virtualTime' | 'clearUp'> {
  readonly runtime: Runtime;
  /** That of the workloads' user, if there is a quota. */
  readonly token: string | undefined;
  /** Only in virtual time can all copies be seen at one instant. */
  readonly storage?: VirtualRuntime['storage'];
  copiesOn(node: string, detailed?: readonly number[]): Promise<CopyDigest[]>;
}

/** An admin, since workloads also truncate and configure. */
function userWith({ read, write }: Quota): User {
  return { name: WORKLOADS_USER, role: 'admin', readQuota: read, writeQuota: write };
}

export function virtualBackend(options: RuntimeOptions): Backend {
  const { seed, storage, network, disk, quota, limits, coordinators } = options;
  const drawn = seededRandom(seed, 'storage')() < 0.5 ? 'memory' : 'disk';
  const runtime = new VirtualRuntime({
    seed,
    storage: storage === 'by-seed' ? drawn : storage,
    network,
    disk,
    limits,
    coordinators,
    users: quota && [{ ...userWith(quota), tokenSha256: hashOf(VIRTUAL_TOKEN) }],
  });
  return {
    runtime,
    token: quota && VIRTUAL_TOKEN,
    virtualTime: {
      run: (work) => runtime.run(work, { limit: VIRTUAL_LIMIT }),
      hold: () => runtime.hold(),
      traceHash: () => runtime.traceHash(),
    },
    storage: runtime.storage,
    copiesOn: async (node, detailed) => {
      const store = runtime.stores().get(node);
      return store ? digestCopies(store, detailed) : [];
    },
  };
}

export async function processBackend(cluster: RuntimeOptions): Promise<Backend> {
  // Loaded only here, since gRPC takes longer to load than a short virtual run takes.
  const { ProcessRuntime } = await import('../../runtime/processes/process-runtime.io.js');
  const storage = cluster.storage === 'disk' ? 'disk' : 'memory';
  const { shape, port, memoryLimitBytes } = checkStartOptions({ ...cluster.shape, storage });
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
    copiesOn: (node, detailed) => runtime.copiesOn(node, detailed),
    clearUp: ({ keepLogs }) => {
      if (keepLogs) return join(dir, 'logs');
      rmSync(dir, { recursive: true, force: true });
      return null;
    },
  };
}
