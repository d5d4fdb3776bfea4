import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readVersioned, versionedText } from '../../../../proto/os/files/versioned-file.io.js';
import type { FrontAddresses, FrontFields } from '../../../fronts/registry.js';

const FORMAT = 1;

export interface ProcessEntry {
  readonly name: string;
  /** For people to read. Only a process's parent ever signals it. */
  readonly pid: number | undefined;
  readonly address: string;
  readonly fronts?: FrontAddresses;
  readonly state: 'starting' | 'running' | 'paused' | 'ended';
}

/** How commands find the cluster that runs in a folder. It outlives a launcher that crashes. */
export interface LauncherState extends Readonly<FrontFields> {
  /** `id` is random, and tells this launcher from whatever listens at its address later. */
  readonly launcher: { readonly id: string; readonly address: string; readonly pid: number };
  /** If the cluster is not Shardlab's own. */
  readonly system?: string;
  /** Set once every partition is served. */
  readonly clusterId?: string;
  /** The cluster uses TLS, and these certificates vouch for it. They are no secret. */
  readonly ca?: string;
  /** The dashboard's URL, if there is one. */
  readonly dashboard?: string;
  readonly processes: readonly ProcessEntry[];
}

export function statePath(dir: string): string {
  return join(dir, 'cluster.json');
}

export function readState(path: string): LauncherState | undefined {
  const isWhole = ({ launcher, processes }: LauncherState): boolean =>
    /^[\w-]+$/.test(launcher?.id ?? '') && Array.isArray(processes);
  return readVersioned(path, FORMAT, isWhole, 'Delete it, or give another --dir.');
}

/** Whether the file is still this launcher's. Someone may have deleted or replaced it. */
export function holdsState(path: string, launcherId: string): boolean {
  try {
    return readState(path)?.launcher.id === launcherId;
  } catch {
    return false;
  }
}

/** Replaces the file atomically. */
export function writeState(path: string, state: LauncherState): void {
  const draft = `${path}.${state.launcher.id}.new`;
  try {
    writeFileSync(draft, versionedText(FORMAT, state));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
