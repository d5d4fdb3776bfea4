import type { wire } from '../../proto/base/wire.js';
import { RECORD_HEADER_BYTES } from '../../proto/encoding/record-format.js';
import { rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import { malformed, skipValue } from '../../proto/encoding/unpacker.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { checkCall, registered } from '../../proto/model/udf.js';
import { checkSortKey } from '../records/defined-set.js';
import { type CheckedWrite, checkRow, recordToChange, type Target } from '../records/writes.js';
import type { UdfRunner } from './udf-runner.js';

/** Why a module cannot be called just now. Empty if it can, or if waiting would not help. */
export function obstacleTo(runner: UdfRunner, map: PartitionMap, module: string): string {
  const entry = map.catalog.modules.find((each) => each.name === module);
  return entry && !runner.isLost(entry.hash) ? runner.obstacle(entry.hash) : '';
}

/** Runs a function on one record, and answers with what it returns. */
export function executeOperation(
  runner: UdfRunner,
  map: PartitionMap,
  { row, call }: wire.Execute,
  target: Target,
): CheckedWrite {
  checkRow(row, 0, target);
  const key = rowKey(row, 0);
  const blank = rowValue(row, 0);
  const hasBins = blank.readUInt16LE(skipValue(blank, RECORD_HEADER_BYTES, blank.length)) > 0;
  if (!call || hasBins || rowEnd(row, 0) !== row.length) throw malformed();
  const { module, function: name, args, ttl } = checkCall(call);
  return {
    grows: true,
    obstacle: (catalog) => {
      // The partition has told an operator that it obeys a version which this node has not heard.
      if (catalog.version > map.catalog.version) return 'Its primary has an old list of modules.';
      return catalog.obstacle(key) || obstacleTo(runner, map, module);
    },
    obstacleIn: (batch, catalog) => catalog.lockOn(batch, key),
    apply: (batch, catalog) => {
      checkSortKey(catalog.setOf(key), key);
      const { hash } = registered(map.catalog.modules, module);
      const bound = runner.bind({ module, hash, function: name, args, ttl });
      const old = recordToChange(batch, key, target.policy);
      runner.run(bound, batch, catalog, key, old ?? blank, old !== undefined, true);
      return { row: runner.result };
    },
  };
}
