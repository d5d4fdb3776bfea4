// Values on the wire: a bin's own is a particle, and those within a list or a map are MessagePack.
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { ByteReader } from '../wire/byte-reader.js';
import type { Particle } from '../wire/messages.js';
import { Extension, type Packed, PackedMap, pack, unpack } from '../wire/msgpack.js';
import { badRequest, RESULT, Refusal } from '../wire/results.js';
import {
  Content,
  checkMapKey,
  INFINITY,
  type Item,
  List,
  Mapping,
  ORDER,
  PARTICLE,
  particleTypeOf,
  WILDCARD,
} from './items.js';

/** The extension whose one byte is 0 for the wildcard, and 1 for infinity. */
const MARKER = 0xff;
/** A byte of flags, and a count of cells that a real node works out and clients skip. */
const NO_CELLS = Buffer.alloc(3);
const GEOMETRIES = ['Point', 'Polygon', 'MultiPolygon', 'AeroCircle'];

export function itemOfParticle({ type, bytes }: Particle): Item {
  const reader = new ByteReader(bytes);
  const sized = (size: number): Buffer => {
    if (bytes.length === size) return bytes;
    throw badRequest(`A value of the particle type ${type} has ${size} bytes.`);
  };
  switch (type) {
    case PARTICLE.NULL:
      return null;
    case PARTICLE.INTEGER:
      return sized(8).readBigInt64BE();
    case PARTICLE.DOUBLE:
      return sized(8).readDoubleBE();
    case PARTICLE.BOOLEAN:
      return sized(1)[0] !== 0;
    case PARTICLE.LIST:
    case PARTICLE.MAP: {
      const item = itemOfPacked(unpack(bytes));
      if (particleTypeOf(item) === type) return item;
      throw badRequest('A list or a map holds another kind of value.');
    }
    case PARTICLE.GEOJSON:
      reader.take(1);
      reader.take(8 * reader.number(2));
      return new Content(type, checkGeoJson(reader.take(reader.left)));
    default:
      return new Content(type, bytes);
  }
}

export function particleOf(item: Item): Particle {
  const type = particleTypeOf(item);
  if (item instanceof Content)
    return type === PARTICLE.GEOJSON
      ? { type, bytes: Buffer.concat([NO_CELLS, item.bytes]) }
      : item;
  if (type === PARTICLE.NULL) return { type, bytes: NO_BYTES };
  if (typeof item === 'boolean') return { type, bytes: Buffer.of(Number(item)) };
  if (typeof item === 'object') return { type, bytes: packItem(item) };
  const bytes = Buffer.allocUnsafe(8);
  if (typeof item === 'bigint') bytes.writeBigInt64BE(item);
  else bytes.writeDoubleBE(item as number);
  return { type, bytes };
}

export function itemOfPacked(packed: Packed): Item {
  if (typeof packed !== 'object' || packed === null) return packed;
  if (Array.isArray(packed)) {
    const order = orderIn(packed[0]);
    const items = (order === undefined ? packed : packed.slice(1)).map(itemOfPacked);
    return new List(items, (order ?? 0) & ORDER.SORTED);
  }
  if (packed instanceof PackedMap) {
    const order = orderIn(packed.entries[0]?.[0]);
    const entries = packed.entries
      .slice(order === undefined ? 0 : 1)
      .map(([key, value]) => [itemOfPacked(key), itemOfPacked(value)] as const);
    return new Mapping(entries, mapOrder(order ?? 0));
  }
  if (packed instanceof Extension) {
    if (packed.type === MARKER) return packed.bytes[0] === 0 ? WILDCARD : INFINITY;
    throw badRequest('A value is an extension of MessagePack that Aerospike does not have.');
  }
  if (packed.length === 0) throw badRequest('A string lacks its particle type.');
  return new Content(packed[0], packed.subarray(1));
}

/** Leaves out the flags that only ask a real node to keep an index. */
export function mapOrder(flags: number): number {
  return flags & ORDER.SORTED ? flags & ORDER.BY_KEY_AND_VALUE : ORDER.NONE;
}

/** Refuses what a real node would not store, though we could. */
export function checkMapKeys(item: Item): void {
  if (item instanceof List) for (const each of item.items) checkMapKeys(each);
  if (!(item instanceof Mapping)) return;
  for (const [key, value] of item.entries) {
    checkMapKey(key);
    checkMapKeys(value);
  }
}

export function packItem(item: Item, withOrders = true): Buffer {
  const out = new Packer();
  pack(out, packedOf(item, withOrders));
  return out.view();
}

function packedOf(item: Item, withOrders: boolean): Packed {
  if (typeof item === 'string') return new Extension(MARKER, Buffer.of(Number(item === INFINITY)));
  if (typeof item !== 'object' || item === null) return item;
  if (item instanceof Content) return Buffer.concat([Buffer.of(item.type), item.bytes]);
  const inner = (each: Item): Packed => packedOf(each, withOrders);
  const marks = withOrders && item.order !== ORDER.NONE ? [new Extension(item.order)] : [];
  if (item instanceof List) return [...marks, ...item.items.map(inner)];
  return new PackedMap([
    ...marks.map((mark) => [mark, null] as const),
    ...item.entries.map(([key, value]) => [inner(key), inner(value)] as const),
  ]);
}

function orderIn(first: Packed | undefined): number | undefined {
  return first instanceof Extension && first.type !== MARKER ? first.type : undefined;
}

function checkGeoJson(json: Buffer): Buffer {
  try {
    const { type, coordinates, geometry } = JSON.parse(json.toString());
    if (type === 'Feature' ? geometry : GEOMETRIES.includes(type) && Array.isArray(coordinates))
      return json;
  } catch {
    // Refused below, as any other text that is no GeoJSON.
  }
  throw new Refusal(RESULT.BAD_GEOJSON, `GeoJSON must be one of ${GEOMETRIES.join(', ')}.`);
}
