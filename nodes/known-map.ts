// Rule 33. A node on disk stores what it knows of the map, so that a coordinator whose own state
// is older can find that out and catch up. Each assignment is stored with its partition's state.

import { encode, preEncoded, wire } from '../proto/base/wire.js';
import type { Store } from '../proto/host/store.js';
import type { MapUpdate, PartitionMap } from '../proto/model/partition-map.js';

/** Call before any commit that follows from the map. */
export function storeMap(store: Store, map: PartitionMap): Promise<void> {
  const outline = { ...map.updateFor(), assignments: [] };
  outline.catalog &&= preEncoded(wire.Catalog, outline.catalog);
  outline.settings &&= preEncoded(wire.Settings, outline.settings);
  return store.saveKnownMap(Buffer.from(encode(wire.MapUpdate, outline)));
}

/** The newest map that this node has had, in this process or an earlier one. */
export function knownMap(store: Store, map: PartitionMap): MapUpdate | undefined {
  if (map.version > 0) return map.updateFor();
  if (!store.knownMap) return undefined;
  const stored = wire.MapUpdate.decode(store.knownMap);
  stored.assignments = [...store.states().values()].flatMap(
    ({ assignment }) => (assignment as wire.Assignment | undefined) ?? [],
  );
  return stored;
}
