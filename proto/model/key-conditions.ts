// A condition on a sort key, and the range of encoded keys that meets it.

import { badInput } from '../base/errors.js';
import { NO_BYTES, type wire } from '../base/wire.js';
import { prefixEnd } from '../encoding/keys.js';
import { plainSortKey, valueOfPlain } from '../encoding/plain-values.js';
import {
  encodeSortKey,
  encodeSortKeyStart,
  type SortKey,
  sortKeyLimit,
  sortKeyType,
} from '../encoding/sort-keys.js';
import { encodeKeyBin, type KeyBin } from './set-definitions.js';

/** `between` takes in both of its ends. */
export type KeyCondition =
  | { readonly eq: SortKey }
  | { readonly lt: SortKey }
  | { readonly le: SortKey }
  | { readonly gt: SortKey }
  | { readonly ge: SortKey }
  | { readonly between: readonly [SortKey, SortKey] }
  | { readonly beginsWith: string | Uint8Array };

export const KEY_OPERATORS = ['eq', 'lt', 'le', 'gt', 'ge', 'between', 'beginsWith'] as const;

/** The tuples with `from <= tuple < to`. */
export interface KeyRange {
  readonly from: Buffer;
  readonly to: Buffer;
}

/** No sort key begins with 0xff. */
export const ALL_SORT_KEYS: KeyRange = { from: NO_BYTES, to: Buffer.of(0xff) };

/** Checks a condition, and gives it as it travels. */
export function packCondition(condition: KeyCondition): wire.KeyCondition.$Properties {
  const given = Object.entries(condition ?? {}).filter(([, value]) => value !== undefined);
  if (given.length !== 1) throw oneOperator();
  const [[operator, operand]] = given;
  const values: SortKey[] = operator === 'between' && Array.isArray(operand) ? operand : [operand];
  rangeOf(operator, values);
  return { operator, values: values.map(plainSortKey) };
}

/** Refuses a condition that does not suit the sort key of `owner`. */
export function conditionRange(condition: wire.KeyCondition, key: KeyBin, owner: string): KeyRange {
  const values = condition.values.map(valueOfPlain);
  for (const value of values) encodeKeyBin(key, value, owner);
  return rangeOf(condition.operator, values as SortKey[]);
}

export function rangeOf(operator: string, values: readonly SortKey[]): KeyRange {
  if (!KEY_OPERATORS.some((known) => known === operator)) throw oneOperator();
  if (values.length !== (operator === 'between' ? 2 : 1) || values.some((value) => value == null))
    throw badInput('"between" takes two values, and any other key condition one.');
  const [first, last = first] = values.map(encodeSortKey);
  if (operator === 'lt') return { ...ALL_SORT_KEYS, to: first };
  if (operator === 'le') return { ...ALL_SORT_KEYS, to: sortKeyLimit(first) };
  if (operator === 'gt') return { ...ALL_SORT_KEYS, from: sortKeyLimit(first) };
  if (operator === 'ge') return { ...ALL_SORT_KEYS, from: first };
  if (operator === 'beginsWith') {
    if (sortKeyType(values[0]) === 'number')
      throw badInput('Only strings and bytes begin with something. For numbers, use "between".');
    const from = encodeSortKeyStart(values[0] as string | Uint8Array);
    return { from, to: prefixEnd(from) };
  }
  if (first[0] !== last[0] || first.compare(last) > 0)
    throw badInput('"between" takes two values of one type, the lower first.');
  return { from: first, to: sortKeyLimit(last) };
}

function oneOperator(): Error {
  return badInput(`A key condition has exactly one of ${KEY_OPERATORS.join(', ')}.`);
}
