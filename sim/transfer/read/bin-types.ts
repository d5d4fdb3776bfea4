import { type Bins, Double, Typed, type Value } from '../../../proto/encoding/values.js';

/** Only a file with data in its names has more. */
export const MAX_FIELDS = 10_000;

export function typeName(value: Value): string {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return 'integer';
  if (typeof value === 'number' || value instanceof Double) return 'double';
  if (typeof value !== 'object') return typeof value;
  if (value instanceof Typed) return value.type;
  if (value instanceof Uint8Array) return 'bytes';
  return Array.isArray(value) ? 'list' : 'map';
}

/** The types that each bin has, in a file whose values say their own. */
export class BinTypes {
  private readonly seen = new Map<string, Set<string>>();

  see(bins: Bins): void {
    const { seen } = this;
    for (const name of Object.keys(bins)) {
      if (!seen.has(name) && seen.size < MAX_FIELDS) seen.set(name, new Set());
      seen.get(name)?.add(typeName(bins[name]));
    }
  }

  all(): Record<string, string> {
    return Object.fromEntries(
      [...this.seen].map(([name, types]) => [name, [...types].join(' or ')]),
    );
  }
}
