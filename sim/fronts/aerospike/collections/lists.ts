import { compare, type Item, List, ORDER } from '../values/items.js';
import { notApplicable, RESULT, Refusal } from '../wire/results.js';
import {
  type Arguments,
  admitted,
  type CollectionOperation,
  increased,
  type Outcome,
} from './arguments.js';
import { BY, identityOf, placeIn, type Selector, selections, span } from './selection.js';

const WRITE = { UNIQUE: 1, BOUNDED: 2 } as const;
const SORT = { DESCENDING: 1, DROP_REPEATS: 2 } as const;
/** How many nils a write past a list's end may add. */
const MAX_PADDING = 1_000_000;

type Operation = CollectionOperation<List>;

const orderAt = (at: number) => (args: Arguments) => args.integer(at, 0) & ORDER.SORTED;
const unordered = (): number => ORDER.NONE;
const sized = (changed: List): Outcome<List> => ({ changed, result: BigInt(changed.items.length) });
const one = (args: Arguments, at: number): readonly Item[] => [args.item(at)];
const many = (args: Arguments, at: number): readonly Item[] => args.list(at);

/** By their codes. */
export const LIST_OPERATIONS: Readonly<Record<number, Operation>> = {
  0: {
    changes: true,
    creates: orderAt(0),
    run: ({ items }, args) => ({ result: null, changed: new List(items, orderAt(0)(args)) }),
  },
  1: append(one),
  2: append(many),
  3: insert(one),
  4: insert(many),
  5: cut(atIndex, ([item]) => item),
  6: cut(inRange, (items) => new List(items)),
  7: cut(atIndex, (items) => BigInt(items.length)),
  8: cut(inRange, (items) => BigInt(items.length)),
  9: {
    changes: true,
    creates: unordered,
    run(list, args) {
      // A real node allows it in an ordered list that the context has just created.
      if (list.items.length > 0) checkUnordered(list);
      return {
        ...replaced(list, args.integer(0), args.integer(2, 0), () => args.item(1)),
        result: null,
      };
    },
  },
  10: {
    changes: true,
    run({ items, order }, args) {
      const kept = items.slice(...inRange(items.length, args));
      return { result: BigInt(items.length - kept.length), changed: new List(kept, order) };
    },
  },
  11: { changes: true, run: ({ order }) => ({ result: null, changed: new List([], order) }) },
  12: {
    changes: true,
    creates: orderAt(2),
    run: (list, args) =>
      replaced(list, args.integer(0), args.integer(3, 0), (item) =>
        item === undefined ? args.amount(1) : increased(item, args.amount(1)),
      ),
  },
  13: {
    changes: true,
    run({ items, order }, args) {
      const flags = args.integer(0, 0);
      const isKept = (item: Item, i: number, all: Item[]): boolean =>
        !(flags & SORT.DROP_REPEATS) || i === 0 || compare(item, all[i - 1]) !== 0;
      const sorted = items.toSorted(compare).filter(isKept);
      return {
        result: null,
        changed: new List(flags & SORT.DESCENDING ? sorted.reverse() : sorted, order),
      };
    },
  },
  16: { changes: false, run: ({ items }) => ({ result: BigInt(items.length) }) },
  17: {
    changes: false,
    run: ({ items }, args) => ({ result: items[placeIn(items.length, args.integer(0))] }),
  },
  18: {
    changes: false,
    run: ({ items }, args) => ({ result: new List(items.slice(...inRange(items.length, args))) }),
  },
  ...selections<List>(
    {
      columnsOf: ({ items, order }) => ({ values: items, isSorted: order !== ORDER.NONE }),
      keeping: ({ items, order }, isKept) =>
        new List(
          items.filter((_, index) => isKept(index)),
          order,
        ),
    },
    [
      [BY.index, 19, 32],
      [BY.rank, 21, 34],
      [BY.value, 22, 35],
      [BY.values, 23, 36],
      [BY.indexRange, 24, 37],
      [BY.valueRange, 25, 38],
      [inNoOrder(BY.rankRange), 26, 39],
      [BY.relativeRank, 27, 40],
    ],
  ),
};

/** A real node promises no order here, and gives a range that stops short of the top unsorted. */
function inNoOrder({ pick }: Selector): Selector {
  return {
    pick(columns, args) {
      const indexes = pick(columns, args);
      const [, to] = span(columns.values.length, args.integer(1), args.count(2));
      return to < columns.values.length && !columns.isSorted ? indexes.reverse() : indexes;
    },
  };
}

/** `items` with nils added, up to `length`. */
export function padded(items: readonly Item[], length: number): readonly Item[] {
  const missing = length - items.length;
  if (missing > MAX_PADDING)
    throw new Refusal(
      RESULT.TOO_BIG,
      `A write may lie at most ${MAX_PADDING} places past a list's end.`,
    );
  return missing > 0 ? items.concat(Array(missing).fill(null)) : items;
}

function append(given: typeof one): Operation {
  return {
    changes: true,
    creates: orderAt(1),
    run: ({ items, order }, args) =>
      sized(new List(items.concat(unique(items, given(args, 0), args.integer(2, 0))), order)),
  };
}

function insert(given: typeof one): Operation {
  return {
    changes: true,
    creates: unordered,
    run(list, args) {
      checkUnordered(list);
      const flags = args.integer(2, 0);
      const place = placeToWrite(list, args.integer(0), flags);
      const added = place === undefined ? [] : unique(list.items, given(args, 1), flags);
      if (place === undefined || added.length === 0) return sized(list);
      const items = padded(list.items, place);
      return sized(new List(items.slice(0, place).concat(added, items.slice(place))));
    },
  };
}

function replaced(
  list: List,
  index: number,
  flags: number,
  next: (item: Item | undefined) => Item,
): Outcome<List> {
  const place = placeToWrite(list, index, flags);
  if (place === undefined) return { result: null };
  const result = next(list.items[place]);
  if (unique(list.items.toSpliced(place, 1), [result], flags).length === 0) return { result };
  return {
    result,
    changed: new List(padded(list.items, place + 1).with(place, result), list.order),
  };
}

/** Undefined if the write is to be skipped. */
function placeToWrite({ items }: List, index: number, flags: number): number | undefined {
  return admitted(
    [index < 0 ? placeIn(items.length, index) : index],
    flags,
    (place) => !(flags & WRITE.BOUNDED) || place <= items.length,
    () => notApplicable(`The index ${index} lies past the list's end.`),
  )[0];
}

function unique(items: readonly Item[], added: readonly Item[], flags: number): readonly Item[] {
  if (!(flags & WRITE.UNIQUE)) return added;
  const seen = new Set(items.map(identityOf));
  return admitted(
    added,
    flags,
    (item) => seen.size < seen.add(identityOf(item)).size,
    () => new Refusal(RESULT.ELEMENT_EXISTS, 'The list has that value already.'),
  );
}

function cut(range: typeof inRange, give: (removed: Item[]) => Item): Operation {
  return {
    changes: true,
    run({ items, order }, args) {
      const [from, to] = range(items.length, args);
      return {
        result: give(items.slice(from, to)),
        changed: new List(items.toSpliced(from, to - from), order),
      };
    },
  };
}

function atIndex(length: number, args: Arguments): [number, number] {
  return span(length, placeIn(length, args.integer(0)), 1);
}

function inRange(length: number, args: Arguments): [number, number] {
  return span(length, args.integer(0), args.count(1));
}

function checkUnordered({ order }: List): void {
  if (order !== ORDER.NONE)
    throw notApplicable('An ordered list cannot be set or inserted into at an index.');
}
