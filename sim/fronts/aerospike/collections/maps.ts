import { checkMapKey, type Entry, Mapping } from '../values/items.js';
import { mapOrder } from '../values/particles.js';
import { RESULT, Refusal } from '../wire/results.js';
import { type Arguments, admitted, type CollectionOperation, increased } from './arguments.js';
import { BY, selections } from './selection.js';

const WRITE = { CREATE_ONLY: 1, UPDATE_ONLY: 2 } as const;

type Operation = CollectionOperation<Mapping>;

/** The entries that a put gives, and how many arguments that takes. */
interface Given {
  readonly arguments: number;
  entries(args: Arguments): readonly Entry[];
}

const ONE: Given = { arguments: 2, entries: (args) => [[args.item(0), args.item(1)]] };
const MANY: Given = { arguments: 1, entries: (args) => args.map(0).entries };

const orderAt = (at: number) => (args: Arguments) => mapOrder(args.integer(at, 0));

/** By their codes. */
export const MAP_OPERATIONS: Readonly<Record<number, Operation>> = {
  64: {
    changes: true,
    creates: orderAt(0),
    run: ({ entries }, args) => ({ result: null, changed: new Mapping(entries, orderAt(0)(args)) }),
  },
  65: put(ONE, WRITE.CREATE_ONLY),
  66: put(MANY, WRITE.CREATE_ONLY),
  67: put(ONE),
  68: put(MANY),
  69: put(ONE, WRITE.UPDATE_ONLY),
  70: put(MANY, WRITE.UPDATE_ONLY),
  73: add((amount) => amount),
  74: add((amount) => -amount),
  75: { changes: true, run: ({ order }) => ({ result: null, changed: new Mapping([], order) }) },
  96: { changes: false, run: ({ entries }) => ({ result: BigInt(entries.length) }) },
  ...selections<Mapping>(
    {
      columnsOf: ({ entries }) => ({
        keys: entries.map(([key]) => key),
        values: entries.map(([, value]) => value),
      }),
      keeping: ({ entries, order }, isKept) =>
        new Mapping(
          entries.filter((_, index) => isKept(index)),
          order,
        ),
    },
    [
      [BY.key, 97, 76],
      [BY.index, 98, 77],
      [BY.rank, 100, 79],
      [BY.value, 102, 82],
      [BY.keyRange, 103, 84],
      [BY.indexRange, 104, 85],
      [BY.valueRange, 105, 86],
      [BY.rankRange, 106, 87],
      [BY.keys, 107, 81],
      [BY.values, 108, 83],
      [BY.relativeIndex, 109, 88],
      [BY.relativeRank, 110, 89],
    ],
  ),
};

export function withEntries({ entries, order }: Mapping, added: readonly Entry[]): Mapping {
  for (const [key] of added) checkMapKey(key);
  return new Mapping([...entries, ...added], order);
}

function put(given: Given, fixedFlags?: number): Operation {
  return {
    changes: true,
    creates: orderAt(given.arguments),
    run(map, args) {
      const flags = fixedFlags ?? args.integer(given.arguments + 1, 0);
      const has = ([key]: Entry): boolean => map.indexOf(key) >= 0;
      const added = admitted(
        given.entries(args),
        flags,
        (entry) => !(flags & (has(entry) ? WRITE.CREATE_ONLY : WRITE.UPDATE_ONLY)),
        (entry) =>
          has(entry)
            ? new Refusal(RESULT.ELEMENT_EXISTS, 'The map has that key already.')
            : new Refusal(RESULT.NO_ELEMENT, 'The map lacks that key.'),
      );
      const changed = withEntries(map, added);
      return { result: BigInt(changed.entries.length), changed };
    },
  };
}

function add(signed: (amount: bigint | number) => bigint | number): Operation {
  return {
    changes: true,
    creates: orderAt(2),
    run(map, args) {
      const [key, amount] = [args.item(0), signed(args.amount(1))];
      const entry = map.entries[map.indexOf(key)];
      const result = increased(entry ? entry[1] : typeof amount === 'bigint' ? 0n : 0, amount);
      return { result, changed: withEntries(map, [[key, result]]) };
    },
  };
}
