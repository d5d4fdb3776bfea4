import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { badInput } from '../../../proto/errors.js';
import { statePath } from '../processes/state-file.io.js';

const LOCK = 'coordinator.lock';

/**
 * Makes a coordinator's folder, and keeps others out of it for as long as this process lives. The
 * lock is a socket, which stops answering when its process ends, however that happens.
 */
export async function lockFolder(folder: string): Promise<void> {
  if (existsSync(statePath(folder)))
    throw badInput(`${folder} is a local cluster's. Stop that one, or give another --data.`);
  try {
    mkdirSync(folder, { recursive: true });
    const probe = within(folder, () => connect(LOCK));
    const isHeld = await once(probe, 'connect').then(Boolean, () => false);
    probe.destroy();
    if (isHeld) throw badInput(`Another coordinator runs in ${folder}. For standbys, use --etcd.`);
    rmSync(join(folder, LOCK), { force: true });
    const lock = createServer((socket) => socket.destroy());
    await once(
      within(folder, () => lock.listen(LOCK)),
      'listening',
    );
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw badInput(`Cannot keep the state in ${folder} (${code}). Give another --data.`);
  }
}

/** A socket's path may have only about 100 bytes, so it is given from inside its folder. */
function within<Result>(folder: string, act: () => Result): Result {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return act();
  } finally {
    process.chdir(before);
  }
}
