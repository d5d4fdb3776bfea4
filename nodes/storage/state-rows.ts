// What a node's database holds besides pages. docs/internals/encodings.md has the layout.

import { ownBytes, wire } from '../../proto/base/wire.js';
import type { ReplicaState } from '../../proto/host/store.js';
import type { Totals } from './disk-pages.js';

/** Above the keys of all pages, which begin with their partition. */
const STATES = Buffer.of(0xfe);
export const IDENTITY = Buffer.of(0xff);
export const KNOWN_MAP = Buffer.of(0xff, 1);
const NUMBER_BYTES = 6;

export interface StateRow {
  readonly state: ReplicaState;
  readonly totals: Totals;
}

export function stateKey(partition: number): Buffer {
  return Buffer.of(STATES[0], partition >> 8, partition & 0xff);
}

export function isPageKey(key: Buffer): boolean {
  return key[0] < STATES[0];
}

/** Whose page or state has this key. Undefined for any other key. */
export function partitionOf(key: Buffer): number | undefined {
  if (isPageKey(key)) return key.length > 2 ? key.readUInt16BE(0) : undefined;
  return key[0] === STATES[0] && key.length === 3 ? key.readUInt16BE(1) : undefined;
}

export function encodeStateRow({ state, totals }: StateRow): Buffer {
  const numbers = [totals.checksum, totals.records, totals.bytes].map(encodeNumber);
  return Buffer.concat([...numbers, ownBytes(wire.ReplicaState.encode(state))]);
}

export function encodeNumber(number: number): Buffer {
  const bytes = Buffer.allocUnsafe(NUMBER_BYTES);
  bytes.writeUIntLE(number, 0, NUMBER_BYTES);
  return bytes;
}

export function decodeStateRow(row: Buffer): StateRow {
  const [checksum, records, bytes] = [0, 1, 2].map((index) =>
    row.readUIntLE(index * NUMBER_BYTES, NUMBER_BYTES),
  );
  const decoded = wire.ReplicaState.decode(row.subarray(3 * NUMBER_BYTES));
  // A decoded message keeps its zeros on its prototype, where a spread would lose them.
  const { fence, complete, copyEpoch } = decoded;
  const { epoch, seq, timeMs, mutations } = decoded.last as wire.Batch;
  const last = { epoch, seq, timeMs, mutations: Buffer.from(mutations) };
  return {
    state: { ...decoded, fence, complete, copyEpoch, last },
    totals: { checksum, records, bytes },
  };
}
