/** A larger one is not worth copying. */
const MOST_ENTRIES = 256;

/**
 * A copy to go on with, for a map whose entries come and go. Once V8 has moved a map's table to
 * the old generation, all that ever passes through the map lives until a full collection.
 */
export function renewed<Key, Value>(map: Map<Key, Value>): Map<Key, Value> {
  return map.size > MOST_ENTRIES ? map : new Map(map);
}

/** As `renewed`, for a set. */
export function renewedSet<Item>(set: Set<Item>): Set<Item> {
  return set.size > MOST_ENTRIES ? set : new Set(set);
}
