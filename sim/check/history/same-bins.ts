import { isDeepStrictEqual } from 'node:util';
import { isOrder } from '../../../proto/encoding/typed-values.js';
import {
  type Bins,
  Double,
  narrowInteger,
  Typed,
  type Value,
} from '../../../proto/encoding/values.js';

/** Whether two records hold the same, as written or as read. Runs once for every delivery. */
export function sameBins(one: Bins, other: Bins): boolean {
  if (one === other) return true;
  let surplus = 0;
  for (const name in one) {
    if (one[name] == null) continue;
    if (!sameValue(one[name], other[name])) return false;
    surplus++;
  }
  for (const name in other) if (other[name] != null) surplus--;
  return surplus === 0;
}

export function sameValue(one: Value | undefined, other: Value | undefined): boolean {
  if (one === other) return true;
  if (typeof one === 'string' || typeof other === 'string') return false;
  return isDeepStrictEqual(asRead(one), asRead(other));
}

/** Removes the differences between a value as written and the same value as read. */
export function asRead(value: Value | null | undefined): unknown {
  if (value instanceof Double) return asRead(value.value);
  if (typeof value === 'bigint') return narrowInteger(value);
  if (typeof value === 'number') return value + 0;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (value instanceof Typed)
    return isOrder(value) ? asRead(value.value) : { [value.type]: asRead(value.value) };
  if (value instanceof Uint8Array) return Buffer.from(value);
  if (Array.isArray(value)) return value.map(asRead);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return new Map(
    entries
      .filter(([, inner]) => inner !== undefined)
      .map(([name, inner]) => [asRead(name), asRead(inner)]),
  );
}

/** A counter may be kept as its digits, and then stays so. */
export function plus(value: Value | undefined, amount: number): Value {
  const number = asRead(value ?? 0);
  if (typeof number === 'string' && /^-?\d+$/.test(number))
    return String(BigInt(number) + BigInt(amount));
  if (typeof number === 'bigint' || Number.isInteger(number))
    return BigInt(number as number) + BigInt(amount);
  return Number(number) + amount;
}
