// Every action of an update sees the item as it was before any of them: its values, and the places
// of its lists' elements.

import { sum } from '../items/numbers.js';
import {
  type AttributeValue,
  checkLevels,
  type Item,
  newItem,
  type SetType,
  sortSet,
  typeOf,
  valueBytes,
} from '../items/values.js';
import { invalid } from '../wire/errors.js';
import { MAX_ITEM_BYTES } from '../wire/limits.js';
import type { Term } from './operands.js';
import type { Action } from './parse-update.js';
import { type Path, valueAt } from './paths.js';

export const WRONG_OPERAND = 'An operand in the update expression has an incorrect data type';

/** A value for a path, or with none its removal. */
interface Edit {
  readonly path: Path;
  readonly value: AttributeValue | undefined;
}

/** Gives a new item, and shares what is unchanged with the old. */
export function applyUpdate(item: Item, actions: readonly Action[]): Item {
  let bytes = 0;
  const assigned = actions.map(({ verb, operand }) => {
    const value = verb === 'SET' ? evaluate(operand as Term, item) : undefined;
    // A few hundred copies of one large attribute would take long to find too large at the end.
    bytes += value ? valueBytes(value) : 0;
    if (bytes > MAX_ITEM_BYTES) throw tooLarge();
    return value;
  });
  const edits = actions.map(({ verb, path, operand }, i): Edit => {
    const parent = valueAt(item, path.slice(0, -1));
    if (!(typeof path.at(-1) === 'number' ? parent?.L : parent?.M))
      throw invalid('The document path provided in the update expression is invalid for update');
    const isAmendment = verb === 'ADD' || verb === 'DELETE';
    const value = isAmendment
      ? amended(verb, valueAt(item, path), operand?.value as AttributeValue)
      : assigned[i];
    if (value) checkLevels(value, path.length);
    return { path, value };
  });
  return edited({ M: item }, edits, 0).M as Item;
}

export function tooLarge(): Error {
  return invalid('Item size to update has exceeded the maximum allowed size');
}

function evaluate({ path, value, operator, parts }: Term, item: Item): AttributeValue {
  if (operator === 'if_not_exists')
    return valueAt(item, parts[0].path as Path) ?? evaluate(parts[1], item);
  if (operator === undefined) {
    const found = path ? valueAt(item, path) : value;
    if (found) return found;
    throw invalid('The provided expression refers to an attribute that does not exist in the item');
  }
  const [one, other] = parts.map((part) => {
    const operand = evaluate(part, item);
    if (typeOf(operand) !== (operator === 'list_append' ? 'L' : 'N')) throw invalid(WRONG_OPERAND);
    return operand;
  });
  if (!one.L) return { N: sum(one.N as string, other.N as string, operator as '+' | '-') };
  const L = one.L.concat(other.L ?? []);
  if (L.length > MAX_ITEM_BYTES) throw tooLarge();
  return { L };
}

function amended(
  verb: 'ADD' | 'DELETE',
  old: AttributeValue | undefined,
  given: AttributeValue,
): AttributeValue | undefined {
  if (!old) return verb === 'ADD' ? given : undefined;
  const type = typeOf(given);
  if (typeOf(old) !== type) throw invalid(WRONG_OPERAND);
  if (old.N !== undefined) return { N: sum(old.N, given.N as string) };
  // Only AttributeUpdates can add to a list.
  if (old.L) return { L: old.L.concat(given.L ?? []) };
  const members = new Set(old[type as SetType]);
  for (const member of given[type as SetType] ?? [])
    members[verb === 'ADD' ? 'add' : 'delete'](member);
  return members.size > 0 ? { [type]: sortSet(type as SetType, [...members]) } : undefined;
}

/** `edits` all lead through `whole`, which is at `level` of their paths. */
function edited(whole: AttributeValue, edits: readonly Edit[], level: number): AttributeValue {
  const parts = new Map<string | number, AttributeValue | undefined>(
    whole.L ? whole.L.entries() : Object.entries(whole.M as Item),
  );
  const steps = [...new Set(edits.map(({ path }) => path[level]))];
  // Elements that are set past a list's end are appended in the order of their indexes.
  if (whole.L) steps.sort((one, other) => Number(one) - Number(other));
  for (const step of steps) {
    const below = edits.filter(({ path }) => path[level] === step);
    const isLast = below[0].path.length === level + 1;
    parts.set(
      step,
      isLast ? below[0].value : edited(parts.get(step) as AttributeValue, below, level + 1),
    );
  }
  const kept = [...parts].filter((part): part is [string, AttributeValue] => part[1] !== undefined);
  return whole.L ? { L: kept.map(([, value]) => value) } : { M: newItem(Object.fromEntries(kept)) };
}
