import { badInput, type ShardlabError } from '../base/errors.js';
import { type SetName, shareDigests } from '../encoding/keys.js';
import type { SortKeyType } from '../encoding/sort-keys.js';

/**
 * A namespace in which a front stores collections. Each is a head among `keys` and many `members`,
 * which only the front keeps in step. No other set in it takes a sort key, and none an index.
 */
export interface ReservedNamespace {
  /** The front's name, as people write it. */
  readonly title: string;
  readonly keys: SetName;
  readonly members: SetName;
  readonly membersDefinition: { readonly sortKey: { bin: string; type: SortKeyType } };
  /** The bins that tie a head to its members. */
  readonly headBins: readonly string[];
  /** Whether a record of `keys` with these bins has members. */
  isHead(bin: (name: string) => unknown): boolean;
}

const reserved: ReservedNamespace[] = [];

/**
 * Part of the stored format, and so the same in every process, whichever fronts are listening.
 * The registry of fronts fills it as it is loaded.
 */
export const RESERVED_NAMESPACES: readonly ReservedNamespace[] = reserved;

export function reserveNamespace(namespace: ReservedNamespace): void {
  reserved.push(namespace);
  // A head and its members must share a partition, to change in one batch.
  shareDigests(namespace.members, namespace.keys);
}

export function reservedNamespace(name: string): ReservedNamespace | undefined {
  return reserved.find(({ keys }) => keys.namespace === name);
}

export function breaksCollections({ title, keys, members }: ReservedNamespace): ShardlabError {
  return badInput(
    `That would break collections, whose records in ${keys} and ${members} must ` +
      `change together. Change them with ${title} commands, copy them with backup and restore, ` +
      `or delete their keys from ${keys}.`,
  );
}
