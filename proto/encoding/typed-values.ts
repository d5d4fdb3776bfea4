// Types that other databases have and we lack. Each wraps an ordinary value, so that filters, Lua
// and programs in any language can still read it.
import { badInput } from '../base/errors.js';
import { TAG, type Typed } from './values.js';

export interface ValueType {
  /** Follows TAG.TYPED. It is stored, and so never changes. */
  readonly code: number;
  readonly wraps: 'text' | 'bytes' | 'list' | 'map';
  /** It says only in which order a collection is kept. Reads leave it out, unless they keep doubles. */
  readonly isOrder?: true;
}

/** The codes of the blobs and of GeoJSON are the numbers by which Lua's `bytes.get_type` knows them. */
export const VALUE_TYPES: Readonly<Record<string, ValueType>> = {
  /** A string that is not UTF-8. */
  rawText: { code: 3, wraps: 'bytes' },
  javaBlob: { code: 7, wraps: 'bytes' },
  csharpBlob: { code: 8, wraps: 'bytes' },
  pythonBlob: { code: 9, wraps: 'bytes' },
  rubyBlob: { code: 10, wraps: 'bytes' },
  phpBlob: { code: 11, wraps: 'bytes' },
  erlangBlob: { code: 12, wraps: 'bytes' },
  hyperLogLog: { code: 18, wraps: 'bytes' },
  geojson: { code: 23, wraps: 'text' },
  orderedList: { code: 32, wraps: 'list', isOrder: true },
  keyOrderedMap: { code: 33, wraps: 'map', isOrder: true },
  valueOrderedMap: { code: 34, wraps: 'map', isOrder: true },
  /** See `Digest`. */
  digest: { code: 35, wraps: 'text' },
  /** See decimals.ts. Filters see the nearest double. */
  decimal: { code: 64, wraps: 'text' },
  stringSet: { code: 65, wraps: 'list' },
  numberSet: { code: 66, wraps: 'list' },
  bytesSet: { code: 67, wraps: 'list' },
  /** A bin that is there, and holds null. Its text is empty. */
  null: { code: 68, wraps: 'text' },
};

const BY_CODE = new Map(Object.entries(VALUE_TYPES).map(([name, { code }]) => [code, name]));

const WRAPPED_TAGS: Record<ValueType['wraps'], readonly number[]> = {
  text: [TAG.SHORT_ASCII, TAG.SHORT_TEXT, TAG.TEXT],
  bytes: [TAG.BYTES],
  list: [TAG.LIST],
  map: [TAG.OBJECT, TAG.MAP],
};

export function typeWithCode(code: number): string | undefined {
  return BY_CODE.get(code);
}

export function valueType(name: string): ValueType {
  if (Object.hasOwn(VALUE_TYPES, name)) return VALUE_TYPES[name];
  const known = Object.keys(VALUE_TYPES).join(', ');
  throw badInput(`There is no type ${JSON.stringify(name.slice(0, 40))}. Choose from ${known}.`);
}

/** Whether the type with this code wraps a packed value that begins with `tag`. */
export function wrapsTag(code: number, tag: number): boolean {
  const name = BY_CODE.get(code);
  return name !== undefined && WRAPPED_TAGS[VALUE_TYPES[name].wraps].includes(tag);
}

export function isOrder({ type }: Typed): boolean {
  return valueType(type).isOrder === true;
}
