// Only its front keeps a collection's head and members in step. So puts, operations, jobs and Lua
// may replace, expire or delete a head, and are refused whatever else would change a collection.
import { isDeepStrictEqual } from 'node:util';
import { beginsWith } from '../../proto/encoding/keys.js';
import { valueBinReader } from '../../proto/encoding/row-bins.js';
import { ROW_HEADER_BYTES, rowValue } from '../../proto/encoding/rows.js';
import {
  breaksCollections,
  RESERVED_NAMESPACES,
  type ReservedNamespace,
} from '../../proto/model/reserved-namespaces.js';

/** The namespace in which the row key that begins at `at` is of this set, if there is one. */
export function reservedFor(
  set: 'keys' | 'members',
  bytes: Buffer,
  at = 0,
): ReservedNamespace | undefined {
  for (const namespace of RESERVED_NAMESPACES)
    if (beginsWith(bytes, namespace[set].prefix, at)) return namespace;
  return undefined;
}

export function checkNotMember(bytes: Buffer, at: number): void {
  const namespace = reservedFor('members', bytes, at);
  if (namespace) throw breaksCollections(namespace);
}

export function checkNotHead(rows: Buffer, at: number): void {
  const namespace = reservedFor('keys', rows, at + ROW_HEADER_BYTES);
  if (namespace?.isHead(binsOf(rowValue(rows, at)))) throw breaksCollections(namespace);
}

/** For a record that is changed in place. */
export function checkHeadKept(key: Buffer, value: Buffer, old: Buffer | undefined): void {
  const namespace = reservedFor('keys', key);
  if (!namespace) return;
  const [after, before] = [binsOf(value), old && binsOf(old)];
  if (!namespace.isHead(after) && !(before && namespace.isHead(before))) return;
  if (!before || namespace.headBins.some((name) => !isDeepStrictEqual(after(name), before(name))))
    throw breaksCollections(namespace);
}

function binsOf(value: Buffer): (name: string) => unknown {
  return (name) => valueBinReader(name)(value);
}
