// Backup and restore as the library exports them: on the real disk, by the real clock.
import { badInput } from '../../../proto/base/errors.js';
import type { Client } from '../../client/client.js';
import type { ScanTarget } from '../../client/scan/scan-options.js';
import { checkDefinitions, checkDestination } from './check-destination.js';
import type { BackupContext } from './context.js';
import { DiskFolder } from './disk-folder.io.js';
import { type BackupSummary, summaryOf } from './manifest.js';
import { type RestoreOptions, type RestoreResult, restoreBackup } from './restore-backup.js';
import { VerifiedBackup, type VerifyOptions, type WithFolder } from './verify-backup.js';
import { type BackupOptions, type BackupResult, writeBackup } from './write-backup.js';

export const clock: BackupContext['clock'] = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, delayMs);
    return { cancel: () => clearTimeout(timer) };
  },
};

/**
 * Writes a set, or a namespace, to the folder `to`. However it ends, calling it again with `resume`
 * finishes the backup, with each record once.
 */
export async function backup(
  client: Client,
  target: ScanTarget,
  { to, ...options }: Omit<BackupOptions, 'strategy'> & { readonly to: string },
): Promise<BackupResult> {
  if (Reflect.get(options, 'strategy') !== undefined)
    throw badInput('A backup takes no "strategy". Only the default gives each record once.');
  return writeBackup({ client, clock, folder: new DiskFolder(to) }, target, options);
}

/** Puts a backup's records into the client's cluster. A damaged or unfinished one writes nothing. */
export async function restore(
  client: Client,
  folder: string,
  options: RestoreOptions = {},
): Promise<RestoreResult> {
  return restoreBackup({ client, clock, folder: new DiskFolder(folder) }, withFolder(options));
}

/** Makes the checks that `restore` does before it writes. Those of a cluster need its `client`. */
export async function verifyBackup(
  folder: string,
  { client, ...options }: VerifyOptions & { readonly client?: Client } = {},
): Promise<BackupSummary> {
  const backup = await VerifiedBackup.read(new DiskFolder(folder), withFolder(options));
  if (client) await checkDestination(client, backup, options.signal);
  else checkDefinitions(backup);
  return summaryOf(backup.manifest);
}

function withFolder<Options extends VerifyOptions>(options: Options): WithFolder<Options> {
  const { members } = options;
  return { ...options, members: members === undefined ? members : new DiskFolder(members) };
}
