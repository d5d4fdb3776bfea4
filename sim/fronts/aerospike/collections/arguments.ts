import { type Item, List, Mapping } from '../values/items.js';
import { badRequest, type Refusal } from '../wire/results.js';

/** What a write does with an item that its other flags forbid. */
const POLICY = { NO_FAIL: 4, PARTIAL: 8 } as const;

/** What an operation makes of a list or a map. Without `changed`, that stays as it is. */
export interface Outcome<Collection = Item> {
  readonly result: Item;
  readonly changed?: Collection;
}

export interface CollectionOperation<Collection> {
  readonly changes: boolean;
  /** The order in which it makes its collection if there is none. Without this, it then does nothing. */
  creates?(args: Arguments): number;
  run(collection: Collection, args: Arguments): Outcome<Collection>;
}

/** The arguments that follow an operation's code. */
export class Arguments {
  constructor(private readonly items: readonly Item[]) {}

  has(at: number): boolean {
    return at < this.items.length;
  }

  item(at: number): Item {
    if (this.has(at)) return this.items[at];
    throw badRequest('An operation on a list or a map lacks an argument.');
  }

  /** `otherwise` stands for one that is left out. */
  integer(at: number, otherwise?: number): number {
    const item = otherwise === undefined || this.has(at) ? this.item(at) : null;
    if (typeof item === 'bigint') return Number(item);
    if (item === null && otherwise !== undefined) return otherwise;
    throw wrongArgument('an integer');
  }

  /** Counts have no sign on the wire, so a negative one is a very large one. */
  count(at: number): number {
    const count = this.integer(at, Infinity);
    return count < 0 ? Infinity : count;
  }

  list(at: number): readonly Item[] {
    const item = this.item(at);
    if (item instanceof List) return item.items;
    throw wrongArgument('a list');
  }

  map(at: number): Mapping {
    const item = this.item(at);
    if (item instanceof Mapping) return item;
    throw wrongArgument('a map');
  }

  /** What to add: 1 unless given. */
  amount(at: number): bigint | number {
    const item = (this.has(at) ? this.item(at) : null) ?? 1n;
    if (typeof item === 'bigint' || typeof item === 'number') return item;
    throw wrongArgument('a number');
  }
}

/** The number keeps its type, whichever the amount has. */
export function increased(number: Item, amount: bigint | number): Item {
  if (typeof number === 'number') return number + Number(amount);
  if (typeof number !== 'bigint' || !Number.isFinite(Number(amount)))
    throw badRequest('Only a number can be added to.');
  return BigInt.asIntN(
    64,
    number + (typeof amount === 'bigint' ? amount : BigInt(Math.trunc(amount))),
  );
}

/** Those of `wanted` that a write with these flags goes on with. */
export function admitted<Each>(
  wanted: readonly Each[],
  flags: number,
  isAllowed: (each: Each) => boolean,
  refusal: (each: Each) => Refusal,
): readonly Each[] {
  const allowed: Each[] = [];
  for (const each of wanted) {
    if (isAllowed(each)) allowed.push(each);
    else if (!(flags & POLICY.NO_FAIL)) throw refusal(each);
    else if (!(flags & POLICY.PARTIAL)) return [];
  }
  return allowed;
}

function wrongArgument(kind: string): Refusal {
  return badRequest(`An argument of an operation on a list or a map must be ${kind}.`);
}
