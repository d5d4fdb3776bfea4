// The coordinator's state as it lies on disk: a CoordinatorState message that holds the whole map.
import { badInput } from '../../proto/base/errors.js';
import { encode, preEncoded, wire } from '../../proto/base/wire.js';
import type { Assignment, MapUpdate } from '../../proto/model/partition-map.js';

/** Each format only adds fields to those before it, so all read alike. */
const STATE_FORMAT = 4;
const BLOCK_PARTITIONS = 64;

/**
 * Every wave of a rebalance saves the whole map and changes little of it. Protocol buffers that
 * lie end to end read as one, so only the blocks of assignments that changed are encoded anew.
 */
export class StateEncoder {
  private readonly blocks: (Buffer | undefined)[] = [];

  /** `update` holds the assignments that have changed since the last call. */
  encode(
    update: MapUpdate,
    assignments: readonly Assignment[],
    unpublished: Pick<wire.CoordinatorState.$Properties, 'endedJobs' | 'eras' | 'commits'> = {},
  ): Buffer {
    for (const { partition } of update.assignments)
      this.blocks[Math.floor(partition / BLOCK_PARTITIONS)] = undefined;
    const parts: Buffer[] = [];
    for (let first = 0; first < assignments.length; first += BLOCK_PARTITIONS) {
      const block =
        this.blocks[first / BLOCK_PARTITIONS] ??
        encoded({ map: { assignments: assignments.slice(first, first + BLOCK_PARTITIONS) } });
      this.blocks[first / BLOCK_PARTITIONS] = block;
      parts.push(block);
    }
    // Last, so that a file that is cut short has no format.
    const map = { ...update, baseVersion: 0, assignments: [] };
    map.catalog &&= preEncoded(wire.Catalog, map.catalog);
    return Buffer.concat([
      ...parts,
      encoded({ map, ...unpublished }),
      encoded({ format: STATE_FORMAT }),
    ]);
  }
}

function encoded(state: wire.CoordinatorState.$Properties): Buffer {
  return Buffer.from(encode(wire.CoordinatorState, state));
}

export function decodeState(
  bytes: Buffer,
): { map: MapUpdate } & Pick<wire.CoordinatorState, 'endedJobs' | 'eras' | 'commits'> {
  let state: wire.CoordinatorState | undefined;
  try {
    state = wire.CoordinatorState.decode(bytes);
  } catch {
    // Reported below, with any other damage.
  }
  if (state && state.format > STATE_FORMAT) {
    throw badInput(`The coordinator's state has format ${state.format}. Use a newer Shardlab.`);
  }
  if (!state?.format || !state.map)
    throw badInput("The coordinator's state is damaged. Start a new cluster.");
  const { map, endedJobs, eras, commits } = state;
  return { map, endedJobs, eras, commits };
}
