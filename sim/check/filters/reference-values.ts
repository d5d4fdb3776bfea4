// Values as the reference evaluator holds them: every integer a bigint, every double a number, every
// map a Map. Slow and obvious, and sharing nothing with proto/filters/.
import { Double, Typed, type Value } from '../../../proto/encoding/values.js';

export type Plain = boolean | bigint | number | string | Buffer | Item[] | Map<Item, Item>;
export type Item = Plain | null;
/** Undefined is unknown. */
export type Answer = Plain | undefined;

export function plain(value: Value | null | undefined): Item {
  if (value === null || value === undefined) return null;
  if (typeof value === 'number')
    return Number.isSafeInteger(value) && !Object.is(value, -0) ? BigInt(value) : value;
  if (typeof value !== 'object') return value;
  if (value instanceof Double) return value.value;
  if (value instanceof Typed)
    return value.type === 'decimal' ? Number(value.value) : plain(value.value);
  if (value instanceof Uint8Array) return Buffer.from(value);
  if (Array.isArray(value)) return value.map(plain);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return new Map(
    entries.flatMap(([key, item]) => (item === undefined ? [] : [[plain(key), plain(item)]])),
  );
}

export function typeName(value: Plain): string {
  if (typeof value === 'bigint') return 'integer';
  if (typeof value === 'number') return 'double';
  if (typeof value !== 'object') return typeof value;
  return Buffer.isBuffer(value) ? 'bytes' : Array.isArray(value) ? 'list' : 'map';
}

export function isNumber(value: Item): value is bigint | number {
  return typeof value === 'bigint' || (typeof value === 'number' && !Number.isNaN(value));
}

export function compare(a: Plain, b: Plain): number | undefined {
  if (isNumber(a) && isNumber(b)) return Number(a > b) - Number(a < b);
  if (typeof a === 'string' && typeof b === 'string')
    return compare(Buffer.from(a), Buffer.from(b));
  return Buffer.isBuffer(a) && Buffer.isBuffer(b) ? a.compare(b) : undefined;
}

export function same(a: Item | undefined, b: Item | undefined): boolean {
  if (a == null || b == null || typeof a === 'boolean') return a === b;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (a instanceof Map && b instanceof Map)
    return a.size === b.size && [...a].every(([key, item]) => same(item, valueUnder(b, key)));
  return compare(a, b) === 0;
}

export function valueUnder(map: Map<Item, Item>, key: Item): Item | undefined {
  return [...map].find(([other]) => same(key, other))?.[1];
}

/** A glob, by trying every length for each star. */
export function globMatches(glob: Buffer, subject: Buffer): boolean {
  /** The lengths of the subject's beginnings that the glob so far matches. */
  let reached = [0];
  for (let at = 0; at < glob.length && reached.length > 0; ) {
    if (glob[at] === code('*')) {
      const [least] = reached;
      reached = Array.from({ length: subject.length - least + 1 }, (_, more) => least + more);
      at++;
      continue;
    }
    const { takes, end } = globElement(glob, at);
    reached = reached.filter((n) => n < subject.length && takes(subject[n])).map((n) => n + 1);
    at = end;
  }
  return reached.includes(subject.length);
}

function globElement(glob: Buffer, from: number): { takes(byte: number): boolean; end: number } {
  if (glob[from] === code('?')) return { takes: () => true, end: from + 1 };
  const unescaped = (at: number): number =>
    glob[at] === code('\\') && at + 1 < glob.length ? at + 1 : at;
  if (glob[from] !== code('['))
    return { takes: (byte) => byte === glob[unescaped(from)], end: unescaped(from) + 1 };
  const negated = glob[from + 1] === code('^');
  const ranges: number[][] = [];
  let at = from + (negated ? 2 : 1);
  for (; at < glob.length && glob[at] !== code(']'); at++) {
    const isRange = unescaped(at) === at && glob[at + 1] === code('-') && at + 2 < glob.length;
    const first = unescaped(at);
    at = isRange ? at + 2 : first;
    ranges.push([glob[first], glob[at]]);
  }
  const isListed = (byte: number): boolean =>
    ranges.some((ends) => byte >= Math.min(...ends) && byte <= Math.max(...ends));
  return { takes: (byte) => isListed(byte) !== negated, end: at + 1 };
}

function code(character: string): number {
  return character.charCodeAt(0);
}
