import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { emptyDataFolder } from '../../../../nodes/storage/data-folder.io.js';
import { badInput } from '../../../../proto/base/errors.js';
import { STATE_PARTS, type StatePart } from '../../../../proto/host/host.js';
import { asDiskFull, checkRoom } from '../../../../proto/os/files/disk-room.io.js';
import { FRONTS } from '../../../fronts/registry.js';
import { reservePaths } from './reserved-file.io.js';

const LOG_FILE = new RegExp(
  `^(coordinator|dashboard|launcher|${Object.keys(FRONTS).join('|')}|n\\d+[a-z]?)\\.log$`,
);

export function coordinatorStatePath(dir: string, part: StatePart = 'state'): string {
  return join(dir, `coordinator.${part}`);
}

/** It is in the folders of `serve coordinator` alone. */
export function coordinatorLockPath(dir: string): string {
  return join(dir, 'coordinator.lock');
}

export function launcherLockPath(dir: string): string {
  return join(dir, 'launcher.lock');
}

/** To clear such a folder would orphan the data of every node of its cluster. */
export function checkNotServed(dir: string): void {
  if (existsSync(coordinatorLockPath(dir)))
    throw badInput(`${dir} holds the state of "shardlab serve coordinator". Give another --dir.`);
}

/** The file that marks a cluster on disk. */
export function storagePath(dir: string): string {
  return join(dir, 'storage.json');
}

export function dataFolder(dir: string, node: string): string {
  return join(dir, `${node}.data`);
}

export function nodesWithFolders(dir: string): string[] {
  try {
    return readdirSync(dir).flatMap((name) => /^(n\d+)\.data$/.exec(name)?.[1] ?? []);
  } catch {
    return []; // `prepareFolder` says what is wrong with it.
  }
}

export function logPath(dir: string, name: string): string {
  return join(dir, 'logs', `${name}.log`);
}

/** A file descriptor for a process's output. One whose log cannot be made runs without. */
export function openLog(path: string): number {
  try {
    return openSync(path, 'a');
  } catch {
    return openSync(devNull, 'a');
  }
}

/** The processes that have a log in the folder. */
export function loggedProcesses(dir: string): string[] {
  const logs = join(dir, 'logs');
  const files = existsSync(logs) ? readdirSync(logs) : [];
  return files
    .flatMap((file) => LOG_FILE.exec(file)?.[1] ?? [])
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

export function prepareFolder(dir: string): void {
  try {
    mkdirSync(join(dir, 'logs'), { recursive: true });
    accessSync(dir, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw (
      asDiskFull(error, dir) ??
      badInput(`Cannot keep a cluster in ${dir} (${code}). Give a folder that you can write.`)
    );
  }
  checkRoom(dir);
}

/** Removes an earlier cluster's data, state and logs. The folder may hold the user's files too. */
export function clearFolder(dir: string): void {
  checkNotServed(dir);
  for (const node of nodesWithFolders(dir)) {
    emptyDataFolder(dataFolder(dir, node));
    removeIfEmpty(dataFolder(dir, node));
  }
  const states = [...STATE_PARTS.map((part) => coordinatorStatePath(dir, part)), storagePath(dir)];
  // A detached launcher has its log open by now.
  const logs = loggedProcesses(dir)
    .filter((name) => name !== 'launcher')
    .map((name) => logPath(dir, name));
  const drafts = states.map((path) => `${path}.new`);
  const reserves = reservePaths(coordinatorStatePath(dir));
  for (const path of [...states, ...drafts, ...reserves, ...logs]) rmSync(path, { force: true });
}

/** Clears the folder, and removes it if that leaves it empty. */
export function purgeFolder(dir: string): void {
  if (!existsSync(dir)) return;
  if (!statSync(dir).isDirectory())
    throw badInput(`${dir} is a file, and was left as it is. Give a cluster's folder with --dir.`);
  clearFolder(dir);
  rmSync(logPath(dir, 'launcher'), { force: true });
  emptyDataFolder(launcherLockPath(dir));
  for (const folder of [launcherLockPath(dir), join(dir, 'logs'), dir]) removeIfEmpty(folder);
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds other files, is a link or is the working directory, and so is the user's.
  }
}
