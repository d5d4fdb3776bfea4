// What one record does when requests reach it one at a time: the model that histories must fit.
import { type Bins, narrowInteger, type Value } from '../../../proto/encoding/values.js';
import type { BinChange, Request, Version } from '../history/history.js';
import { asRead } from '../history/same-bins.js';

export type Write = Exclude<Request, { type: 'get' }>;

export const ABSENT: Version = { generation: 0, bins: {} };

/** The record after `write`, or undefined if the write would be refused. */
export function afterWrite(state: Version, write: Write): Version | undefined {
  if (write.generation !== undefined && write.generation !== state.generation) return undefined;
  if (write.type === 'delete') return ABSENT;
  const bins = write.type === 'put' ? write.bins : changed(state.bins, write.changes);
  if (!bins) return undefined;
  return write.type === 'operate' && isEmpty(bins)
    ? ABSENT
    : { generation: state.generation + 1, bins };
}

/** Whether `write` can leave no record behind. */
export function mayDelete(write: Write): boolean {
  if (write.type === 'operate') return write.changes.some(({ op }) => op === 'remove');
  return write.type === 'delete';
}

function isEmpty(bins: Bins): boolean {
  for (const name in bins) if (bins[name] != null) return false;
  return true;
}

function changed(before: Bins, changes: readonly BinChange[]): Bins | undefined {
  const bins = { ...before };
  for (const change of changes) {
    if (change.op === 'remove') {
      delete bins[change.bin];
      continue;
    }
    const held = bins[change.bin];
    const value =
      change.op === 'set' || held == null ? change.value : combined(change.op, held, change.value);
    if (value === undefined) return undefined;
    bins[change.bin] = value;
  }
  return bins;
}

function combined(op: 'add' | 'append', held: Value, given: Value): Value | undefined {
  if (op === 'add') return sum(asRead(held), asRead(given));
  if (typeof held === 'string' && typeof given === 'string') return held + given;
  if (held instanceof Uint8Array && given instanceof Uint8Array) {
    return Buffer.concat([held, given]);
  }
  return Array.isArray(held) ? [...held, given] : undefined;
}

function sum(one: unknown, other: unknown): Value | undefined {
  if (isInteger(one) && isInteger(other)) return narrowInteger(BigInt(one) + BigInt(other));
  return typeof one === 'number' && typeof other === 'number' ? one + other : undefined;
}

function isInteger(value: unknown): value is number | bigint {
  return typeof value === 'bigint' || Number.isSafeInteger(value);
}
