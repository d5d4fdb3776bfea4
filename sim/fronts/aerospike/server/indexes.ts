// The definitions of secondary indexes, which the catalog keeps and every node thus knows.
import type { Catalog } from '../../../../proto/model/catalog.js';
import { type IndexRange, indexRangeOf } from '../node/index-range.js';
import { targetOf } from '../node/sets.js';
import { PARTICLE } from '../values/items.js';
import { FIELD, type Message, textField } from '../wire/messages.js';
import { EXTENSION } from '../wire/node-requests.js';
import { RESULT, Refusal } from '../wire/results.js';

export const INDEX_TYPES: Readonly<Record<string, number>> = {
  numeric: PARTICLE.INTEGER,
  string: PARTICLE.TEXT,
  blob: PARTICLE.BYTES,
  geo2dsphere: PARTICLE.GEOJSON,
};

/** Stored as JSON, in this order. */
export interface Index {
  readonly format: 1;
  readonly namespace: string;
  readonly name: string;
  /** Empty for all sets. */
  readonly set: string;
  readonly bin: string;
  readonly type: string;
  readonly kind: IndexRange['kind'];
  /** Both in base64, or empty. */
  readonly context: string;
  readonly expression: string;
}

const PREFIX = 'index/';

export function entryName(namespace: string, name: string): string {
  return `${PREFIX}${namespace}/${name}`;
}

export function indexesIn({ entries }: Catalog): Index[] {
  return entries
    .filter(({ extension, name }) => extension === EXTENSION && name.startsWith(PREFIX))
    .map(({ body }) => JSON.parse(body.toString()));
}

/** Refuses a query that no index serves. One that names its index is given that index's definition. */
export function withIndex(catalog: Catalog, message: Message): Message {
  const range = indexRangeOf(message);
  if (!range) return message;
  const { namespace, set } = targetOf(message);
  const base64 = (field: number): string => message.fields.get(field)?.toString('base64') ?? '';
  const name = range.bin === '' ? textField(message, FIELD.INDEX_NAME) : '';
  const isOnIt = (index: Index): boolean =>
    index.bin === range.bin &&
    index.context === base64(FIELD.INDEX_CONTEXT) &&
    index.expression === base64(FIELD.INDEX_EXPRESSION);
  const index = indexesIn(catalog).find(
    (each) =>
      each.namespace === namespace &&
      (each.set === set || each.set === '') &&
      each.kind === range.kind &&
      INDEX_TYPES[each.type] === range.particleType &&
      (name === '' ? isOnIt(each) : each.name === name),
  );
  if (!index) throw new Refusal(RESULT.NO_INDEX, 'No index serves the query.');
  if (name === '') return message;
  const fields = new Map(message.fields);
  const ends = (fields.get(FIELD.INDEX_RANGE) as Buffer).subarray(2);
  const bin = Buffer.from(index.bin);
  fields.set(FIELD.INDEX_RANGE, Buffer.concat([Buffer.of(1, bin.length), bin, ends]));
  if (index.context) fields.set(FIELD.INDEX_CONTEXT, Buffer.from(index.context, 'base64'));
  if (index.expression) fields.set(FIELD.INDEX_EXPRESSION, Buffer.from(index.expression, 'base64'));
  return { ...message, fields };
}
