// A secondary index has no entries of its own: a query tests each record as it scans. So an index is
// ready at once, is never out of step, and costs a query what a scan of its set would.
import { descend, parseContext } from '../collections/context.js';
import { compileExpression, type Filter } from '../expressions/compile.js';
import type { Subject } from '../expressions/term.js';
import { compare, type Item, List, Mapping, PARTICLE, particleTypeOf } from '../values/items.js';
import { itemOfParticle } from '../values/particles.js';
import { ByteReader } from '../wire/byte-reader.js';
import { FIELD, type Message, numberField } from '../wire/messages.js';
import { unpack } from '../wire/msgpack.js';
import { badRequest, Refusal, unsupported } from '../wire/results.js';

/** What an index takes from its bin, by the number in a query. */
export const INDEX_KINDS = ['default', 'list', 'mapkeys', 'mapvalues'] as const;

export interface IndexRange {
  readonly bin: string;
  readonly kind: (typeof INDEX_KINDS)[number];
  readonly particleType: number;
  readonly low: Item;
  readonly high: Item;
}

/** Undefined for a scan. */
export function indexRangeOf(message: Message): IndexRange | undefined {
  const range = message.fields.get(FIELD.INDEX_RANGE);
  if (!range) return undefined;
  const reader = new ByteReader(range);
  if (reader.number(1) !== 1) throw badRequest('A query has one condition on an index.');
  const bin = reader.take(reader.number(1)).toString();
  const type = reader.number(1);
  if (type === PARTICLE.GEOJSON) throw unsupported('geo queries');
  const end = (): Item => itemOfParticle({ type, bytes: reader.take(reader.number(4)) });
  const low = end();
  const high = type === PARTICLE.INTEGER ? end() : low;
  const kind = INDEX_KINDS[Number(numberField(message, FIELD.INDEX_KIND))];
  if (!kind || compare(low, high) > 0)
    throw badRequest("A query's range ends before it begins, or its kind is unknown.");
  return { bin, kind, particleType: type, low, high };
}

/** Gives what an index is on: a bin, a place within one, or an expression's value. */
export function indexedValue(
  bin: string,
  context?: Buffer,
  expression?: Buffer,
): (subject: Subject) => Item {
  if (expression) {
    const term = compileExpression(unpack(expression));
    return (subject) => term.evaluate(subject) ?? null;
  }
  const path = context ? parseContext(unpack(context)) : [];
  const visitor = { isForMaps: false, creates: false, visit: (result: Item) => ({ result }) };
  return (subject) => {
    try {
      const item = subject.bin(bin);
      return item === null ? null : descend(item, path, visitor).result;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  };
}

export function indexFilter(message: Message): Filter | undefined {
  const range = indexRangeOf(message);
  if (!range) return undefined;
  const { bin, kind, particleType, low, high } = range;
  const { fields } = message;
  const read = indexedValue(
    bin,
    fields.get(FIELD.INDEX_CONTEXT),
    fields.get(FIELD.INDEX_EXPRESSION),
  );
  const isWithin = (item: Item): boolean =>
    particleTypeOf(item) === particleType && compare(item, low) >= 0 && compare(item, high) <= 0;
  return (subject) => {
    const item = read(subject);
    if (kind === 'default') return isWithin(item);
    if (kind === 'list') return item instanceof List && item.items.some(isWithin);
    return (
      item instanceof Mapping &&
      item.entries.some((entry) => isWithin(entry[kind === 'mapkeys' ? 0 : 1]))
    );
  };
}
