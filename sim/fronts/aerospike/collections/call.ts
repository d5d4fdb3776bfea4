import { type Item, List, Mapping } from '../values/items.js';
import type { Packed } from '../wire/msgpack.js';
import { badRequest, RESULT, Refusal, unsupported } from '../wire/results.js';
import { Arguments, type CollectionOperation, type Outcome } from './arguments.js';
import { type Context, descend, parseContext } from './context.js';
import { LIST_OPERATIONS } from './lists.js';
import { MAP_OPERATIONS } from './maps.js';

const WITH_CONTEXT = 255n;
const PATH_EXPRESSION = 254n;

/** One operation on a list or a map, which `operate` and expressions both send in this form. */
export class CollectionCall {
  /** An expression works these out for each record. */
  readonly args: readonly Packed[];
  readonly changes: boolean;
  private readonly context: Context;
  private readonly operation: CollectionOperation<List | Mapping>;
  private readonly isForMaps: boolean;

  constructor(packed: Packed) {
    const isNested = Array.isArray(packed) && packed[0] === WITH_CONTEXT;
    const call = isNested ? packed[2] : packed;
    if (!Array.isArray(call) || typeof call[0] !== 'bigint')
      throw badRequest('An operation on a list or a map is a list that begins with its code.');
    if (call[0] === PATH_EXPRESSION) throw unsupported('path expressions');
    const code = Number(call[0]);
    this.isForMaps = code in MAP_OPERATIONS;
    this.operation = MAP_OPERATIONS[code] ?? LIST_OPERATIONS[code];
    if (!this.operation) throw badRequest(`No operation on a list or a map has the code ${code}.`);
    this.context = isNested ? parseContext(packed[1]) : [];
    this.args = call.slice(1);
    this.changes = this.operation.changes;
  }

  /** `bin` is null if there is none. */
  run(bin: Item, given: readonly Item[]): Outcome {
    const { operation, isForMaps, context } = this;
    const args = new Arguments(given);
    const Kind = isForMaps ? Mapping : List;
    const creates = operation.creates !== undefined;
    if (bin === null && !(creates && (context.length === 0 || context[0].create !== 0))) {
      if (creates) throw new Refusal(RESULT.NOT_APPLICABLE, 'The context leads into no bin.');
      return { result: null };
    }
    const visit = (target: Item): Outcome => {
      const collection = target ?? new Kind([], operation.creates?.(args));
      if (collection instanceof Kind) return operation.run(collection, args);
      throw new Refusal(RESULT.WRONG_TYPE, `The operation needs a ${isForMaps ? 'map' : 'list'}.`);
    };
    return descend(bin, context, { isForMaps, creates, visit });
  }
}
