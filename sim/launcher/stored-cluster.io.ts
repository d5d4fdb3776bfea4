// What a folder holds of a cluster on disk, and whether a start may take it up.
import { decodeState } from '../../coordinator/state/stored-state.js';
import { checkDataFolder } from '../../nodes/storage/data-folder.io.js';
import { badInput } from '../../proto/base/errors.js';
import type { MapUpdate } from '../../proto/model/partition-map.js';
import type { ClusterShape } from '../../proto/model/settings.js';
import { replaceDurably } from '../../proto/os/files/durable-file.io.js';
import { readVersioned, versionedText } from '../../proto/os/files/versioned-file.io.js';
import { readCoordinatorFile } from '../runtime/processes/folder/coordinator-file.io.js';
import {
  checkNotServed,
  coordinatorStatePath,
  dataFolder,
  nodesWithFolders,
  storagePath,
} from '../runtime/processes/folder/folder.io.js';
import type { FormerNode } from '../runtime/runtime.js';
import type { StartOptions } from './start-options.io.js';

const FORMAT = 1;
const FIX = 'Put it back, or delete the cluster and its records with "shardlab down --purge".';

export interface StoredCluster {
  readonly shape: ClusterShape;
  readonly nodes: readonly FormerNode[];
}

interface Mark {
  /** How many the cluster began with. */
  readonly nodes: number;
  /** Whether it last ran with TLS, and with users. */
  readonly tls?: boolean;
  readonly users?: boolean;
}

/** Marks a folder as that of a cluster on disk, which no later start may clear. */
export function markAsStored(
  dir: string,
  { nodes }: ClusterShape,
  { tlsCert, users }: StartOptions,
): Promise<void> {
  const mark: Mark = { nodes, tls: Boolean(tlsCert), users: Boolean(users) };
  return replaceDurably(storagePath(dir), versionedText(FORMAT, mark));
}

/**
 * Undefined if the folder holds no records and may be cleared. Refuses a folder that is newer,
 * damaged or mixed from two clusters, and options that contradict it. It writes nothing.
 */
export function readStoredCluster(dir: string, options: StartOptions): StoredCluster | undefined {
  checkNotServed(dir);
  const mark = readVersioned(storagePath(dir), FORMAT, isWhole, FIX);
  const labels = nodesWithFolders(dir).flatMap(
    (id) => checkDataFolder(dataFolder(dir, id), id) ?? [],
  );
  const path = coordinatorStatePath(dir);
  const map = mark && readMap(path);
  for (const { node, clusterId } of labels) {
    if (!clusterId || clusterId === map?.clusterId) continue;
    const folder = dataFolder(dir, node);
    throw badInput(
      map
        ? `${folder} holds the data of another cluster (${clusterId}, not ${map.clusterId}). Move it away.`
        : `${folder} holds a cluster's data, but ${mark ? path : storagePath(dir)} is missing. ${FIX}`,
    );
  }
  if (!mark || !map || map.assignments.length === 0) return undefined;

  const known = [...map.nodes.map(({ id }) => id), ...labels.map(({ node }) => node)];
  const highest = Math.max(...known.map((id) => Number(/^n(\d+)$/.exec(id)?.[1] ?? 0)));
  const nodes = Array.from({ length: highest }, (_, index): FormerNode => {
    const id = `n${index + 1}`;
    const entry = map.nodes.find((node) => node.id === id);
    const label = labels.find(({ node }) => node === id);
    const leaving = entry?.leaving ?? false;
    const left = entry ? entry.state === 'left' || (entry.gone && leaving) : !label;
    // The coordinator heard of a wipe that the stop then cut short.
    const wipe = entry?.gone === true && entry.storageId === label?.storageId;
    return { id, zone: entry?.zone ?? undefined, left, leaving, wipe };
  });
  const { replicas, partitions, minCopies } = map;
  const shape = { nodes: mark.nodes, replicas, partitions, minCopies: minCopies || undefined };
  checkAgreement(dir, options, shape, nodes.filter(({ left }) => !left).length);
  checkPrivacy(dir, options, mark);
  const stranger = options.zones?.find((zone) => !nodes.some((node) => node.zone === zone));
  if (stranger !== undefined) {
    throw badInput(
      `${dir} holds a cluster with no zone "${stranger}". Leave out --zones, and its nodes keep theirs.`,
    );
  }
  return { shape, nodes };
}

/** The options that a start runs with: as given, and with what the folder has fixed. */
export function optionsFor(given: StartOptions, stored: StoredCluster | undefined): StartOptions {
  return stored ? { ...given, ...stored.shape, zones: undefined, storage: 'disk' } : given;
}

/** A field whose name is damaged must not read as a cluster without TLS or users. */
function isWhole(mark: Mark): boolean {
  const flags = Object.entries(mark).filter(([name]) => name !== 'format' && name !== 'nodes');
  return (
    Number.isInteger(mark.nodes) &&
    mark.nodes > 0 &&
    flags.every(([name, value]) => ['tls', 'users'].includes(name) && typeof value === 'boolean')
  );
}

function readMap(path: string): MapUpdate | undefined {
  const state = readCoordinatorFile(path);
  try {
    return state && decodeState(state).map;
  } catch (error) {
    throw badInput(`Cannot use ${path}. ${(error as Error).message}`);
  }
}

/** The command that founded a cluster starts it again, however many nodes it has by now. */
function checkAgreement(
  dir: string,
  given: StartOptions,
  shape: ClusterShape,
  nodes: number,
): void {
  const pairs = [
    ['storage', given.storage, 'disk'],
    ['nodes', given.nodes === shape.nodes ? undefined : given.nodes, nodes],
    ['replicas', given.replicas, shape.replicas],
    ['partitions', given.partitions, shape.partitions],
    ['min-copies', given.minCopies, shape.minCopies ?? 'left at its default'],
  ];
  for (const [flag, wanted, stored] of pairs) {
    if (wanted === undefined || wanted === stored) continue;
    throw badInput(
      `${dir} holds a cluster with --${flag} ${stored}, not ${wanted}. Leave that out to start it ` +
        'again, give another --dir, or delete it and its records with "shardlab down --purge".',
    );
  }
}

/** A forgotten flag must not open private records to all. */
function checkPrivacy(dir: string, given: StartOptions, mark: Mark): void {
  const lacks = [
    ...(mark.tls && !given.tlsCert ? ['--tls-cert', '--tls-key'] : []),
    ...(mark.users && !given.users ? ['--users'] : []),
  ];
  if (lacks.length === 0 || given.insecure) return;
  throw badInput(
    `${dir} holds a cluster that ran with ${lacks.join(', ')}. ` +
      'Give that again, or --insecure to go without from now on.',
  );
}
