// A context is a path to a list or a map within others.
import { compare, type Item, List, Mapping, ORDER } from '../values/items.js';
import { itemOfPacked } from '../values/particles.js';
import type { Packed } from '../wire/msgpack.js';
import { badRequest, notApplicable, RESULT, Refusal, unsupported } from '../wire/results.js';
import type { Outcome } from './arguments.js';
import { padded } from './lists.js';
import { withEntries } from './maps.js';
import { byRank, placeIn } from './selection.js';

const IN = { LIST: 0x10, MAP: 0x20 } as const;
const BY = { INDEX: 0, RANK: 1, KEY: 2, VALUE: 3 } as const;
const KINDS = [0x10, 0x11, 0x13, 0x20, 0x21, 0x22, 0x23];
/** Bits that make what the path lacks. */
const CREATE = { UNORDERED: 0x40, PADDED_OR_BY_KEY: 0x80, ORDERED: 0xc0 } as const;

interface Step {
  readonly isInMap: boolean;
  readonly by: number;
  readonly create: number;
  readonly value: Item;
}

export type Context = readonly Step[];

export function parseContext(packed: Packed): Context {
  if (
    !Array.isArray(packed) ||
    packed.length === 0 ||
    packed.length % 2 !== 0 ||
    packed.length > 128
  )
    throw badRequest('A context is a list of up to 64 kinds, each with a value.');
  return Array.from({ length: packed.length / 2 }, (_, i) => {
    const kind = typeof packed[2 * i] === 'bigint' ? Number(packed[2 * i]) : 0;
    if (!KINDS.includes(kind & 0x3f)) throw unsupported(`context of the kind ${kind}`);
    const [by, value] = [kind & 0x0f, itemOfPacked(packed[2 * i + 1])];
    if (by <= BY.RANK && typeof value !== 'bigint')
      throw badRequest('An index or a rank is an integer.');
    return { isInMap: Boolean(kind & IN.MAP), by, create: kind & CREATE.ORDERED, value };
  });
}

/** What works on the end of a path. */
export interface Visitor {
  readonly isForMaps: boolean;
  /** What the path lacks may be made for it. */
  readonly creates: boolean;
  visit(target: Item): Outcome;
}

/** Has `visitor` work on what the path leads to. `changed` is then the whole of `root`. */
export function descend(root: Item, [step, ...rest]: Context, visitor: Visitor): Outcome {
  if (!step) return visitor.visit(root);
  const creates = visitor.creates && step.create !== 0;
  const parent = root === null && creates ? empty(step.isInMap, step.create) : root;
  if (!(parent instanceof (step.isInMap ? Mapping : List)))
    throw new Refusal(
      RESULT.WRONG_TYPE,
      'The context does not suit the value that it leads through.',
    );
  const values = parent instanceof List ? parent.items : parent.entries.map(([, value]) => value);
  const index = indexOf(parent, values, step);
  const isThere = index >= 0 && index < values.length;
  const canAdd =
    parent instanceof Mapping
      ? step.by === BY.KEY
      : step.by === BY.INDEX &&
        (index === values.length || (index > 0 && step.create === CREATE.PADDED_OR_BY_KEY));
  if (!isThere && !(creates && canAdd)) throw notApplicable('The context leads nowhere.');
  const child = isThere ? values[index] : empty(rest[0]?.isInMap ?? visitor.isForMaps, step.create);
  if (child === null) throw new Refusal(RESULT.WRONG_TYPE, 'The context leads to nil.');
  const { result, changed } = descend(child, rest, visitor);
  if (changed === undefined) return { result };
  if (parent instanceof List)
    return {
      result,
      changed: new List(padded(values, index + 1).with(index, changed), parent.order),
    };
  const key = isThere ? parent.entries[index][0] : step.value;
  return { result, changed: withEntries(parent, [[key, changed]]) };
}

function indexOf(parent: List | Mapping, values: readonly Item[], { by, value }: Step): number {
  if (by === BY.KEY) return (parent as Mapping).indexOf(value);
  if (by === BY.VALUE) return values.findIndex((each) => compare(each, value) === 0);
  if (by === BY.RANK) return byRank(values)[placeIn(values.length, Number(value))];
  return Number(value) < 0 ? values.length + Number(value) : Number(value);
}

function empty(isMap: boolean, create: number): List | Mapping {
  if (!isMap) return new List([], create === CREATE.ORDERED ? ORDER.SORTED : ORDER.NONE);
  if (create === CREATE.UNORDERED) return new Mapping([]);
  return new Mapping([], create === CREATE.ORDERED ? ORDER.BY_KEY_AND_VALUE : ORDER.SORTED);
}
