import { binsOffset, namesOffset } from '../../../../proto/encoding/record-format.js';
import { isName } from '../../../../proto/encoding/row-bins.js';
import { rowKey, rowValue, valueOffset } from '../../../../proto/encoding/rows.js';
import type { RowFilter } from '../../../../proto/filters/compile.js';
import type { UdfCall } from '../../../../proto/model/udf.js';
import { compileFilter } from '../expressions/compile.js';
import { ByteReader } from '../wire/byte-reader.js';
import { FIELD, FLAG, type Message, OPERATION } from '../wire/messages.js';
import { unsupported } from '../wire/results.js';
import { indexFilter } from './index-range.js';
import { OpenRecord } from './open-record.js';
import { type Target, targetOf } from './sets.js';
import { udfCallOf } from './udf-calls.js';

/** What a scan or a query asks for. */
export interface Query extends Target {
  readonly filter: RowFilter | undefined;
  /** Undefined for all. */
  readonly bins: readonly Buffer[] | undefined;
  readonly isByIndex: boolean;
  readonly aggregation: UdfCall | undefined;
}

export function queryOf(message: Message): Query {
  const [filter, bins, aggregation] = [rowFilterOf(message), binsOf(message), udfCallOf(message)];
  return {
    ...targetOf(message),
    filter: bins?.length && !aggregation ? withAnyOf(bins, filter) : filter,
    bins,
    isByIndex: message.fields.has(FIELD.INDEX_RANGE),
    aggregation,
  };
}

/** A real node leaves out a record that has none of the chosen bins. */
function withAnyOf(bins: readonly Buffer[], filter: RowFilter | undefined): RowFilter {
  return (rows, at, nowMs) => {
    const namesAt = namesOffset(rows, valueOffset(rows, at));
    const end = binsOffset(rows, namesAt);
    for (let nameAt = namesAt; nameAt < end; nameAt += 1 + rows[nameAt])
      if (bins.some((name) => isName(rows, nameAt, name))) return filter?.(rows, at, nowMs) ?? true;
    return false;
  };
}

/** The message's range of an index and its filter, together. */
export function rowFilterOf(message: Message): RowFilter | undefined {
  const tests = [indexFilter(message), compileFilter(message.fields.get(FIELD.FILTER))].flatMap(
    (test) => test ?? [],
  );
  if (tests.length === 0) return undefined;
  return (rows, at, nowMs) => {
    const record = new OpenRecord(rowKey(rows, at), rowValue(rows, at), nowMs);
    return tests.every((test) => test(record));
  };
}

function binsOf({ flags, fields, operations }: Message): Buffer[] | undefined {
  if (flags & FLAG.NO_BINS) return [];
  if (operations.some(({ kind }) => kind !== OPERATION.READ))
    throw unsupported('operations in a scan, but for reading bins');
  // Clients from before server 6.0 name a query's bins in a field.
  const listed = fields.get(FIELD.BIN_NAMES);
  if (!listed) return operations.length > 0 ? operations.map(({ name }) => name) : undefined;
  const reader = new ByteReader(listed);
  return Array.from({ length: reader.number(1) }, () => reader.take(reader.number(1)));
}
