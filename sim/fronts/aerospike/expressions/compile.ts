// Turns an expression into closures. As on a real node, one whose types do not fit is refused whole.
import { CollectionCall } from '../collections/call.js';
import { itemOfPacked } from '../values/particles.js';
import { type Packed, unpack } from '../wire/msgpack.js';
import { badRequest, Refusal, unsupported } from '../wire/results.js';
import { ARITHMETIC } from './arithmetic.js';
import { LOGIC } from './logic.js';
import { RECORD } from './record.js';
import {
  type Answer,
  type Builder,
  checkCount,
  commonType,
  declared,
  integerArgument,
  nameArgument,
  type Subject,
  strict,
  type Term,
  TYPE,
  typeOf,
} from './term.js';

const CONTROL = { VARIABLE: 124, LET: 125, QUOTE: 126, CALL: 127 } as const;
/** Added to a call's family, it gives the changed list or map in place of the result. */
const CHANGED_COPY = 0x40n;
const BUILDERS: Readonly<Record<number, Builder>> = { ...LOGIC, ...ARITHMETIC, ...RECORD };

type Scope = ReadonlyMap<string, Term>;

export type Filter = (subject: Subject) => boolean;

/** Only true passes. */
export function compileFilter(bytes: Buffer | undefined): Filter | undefined {
  if (!bytes) return undefined;
  const term = compileExpression(unpack(bytes));
  commonType([term], [TYPE.BOOLEAN]);
  return (subject) => term.evaluate(subject) === true;
}

export function compileExpression(packed: Packed, scope: Scope = new Map()): Term {
  if (!Array.isArray(packed)) return constant(packed);
  const [first, ...args] = packed;
  const code = Number(integerArgument(first));
  const compile = (each: Packed): Term => compileExpression(each, scope);
  switch (code) {
    case CONTROL.QUOTE:
      checkCount(args, 1);
      return constant(args[0]);
    case CONTROL.CALL:
      return call(args, compile);
    case CONTROL.LET:
      return withVariables(args, scope);
    case CONTROL.VARIABLE: {
      const variable = scope.get(nameArgument(args[0]));
      if (variable) return { ...variable };
      throw badRequest('An expression uses a variable that it does not define.');
    }
  }
  if (code in BUILDERS) return BUILDERS[code](args, compile);
  throw badRequest(`No expression has the code ${code}.`);
}

function constant(packed: Packed): Term {
  const item = itemOfPacked(packed);
  return { type: typeOf(item), evaluate: () => item };
}

/** Each is worked out once, so that variables made of variables cannot take exponential time. */
function withVariables(args: readonly Packed[], outer: Scope): Term {
  if (args.length % 2 === 0) throw badRequest('A "let" lacks its body.');
  const scope = new Map(outer);
  const definitions: Term[] = [];
  const values: Answer[] = [];
  for (let i = 0; 2 * i + 1 < args.length; i++) {
    definitions.push(compileExpression(args[2 * i + 1], scope));
    scope.set(nameArgument(args[2 * i]), { type: definitions[i].type, evaluate: () => values[i] });
  }
  const body = compileExpression(args[args.length - 1], scope);
  return {
    type: body.type,
    evaluate(subject) {
      for (const [i, definition] of definitions.entries()) values[i] = definition.evaluate(subject);
      return body.evaluate(subject);
    },
  };
}

function call(args: readonly Packed[], compile: (packed: Packed) => Term): Term {
  checkCount(args, 4);
  const [type, family, operation, target] = args;
  if ((integerArgument(family) & ~CHANGED_COPY) !== 0n)
    throw unsupported('expressions on bits or on HyperLogLogs');
  const collection = new CollectionCall(operation);
  const operands = [target, ...collection.args].map(compile);
  commonType([operands[0]], [TYPE.LIST, TYPE.MAP]);
  const { evaluate } = strict(TYPE.ANY, operands, ([bin, ...given]) => {
    try {
      const { result, changed = bin } = collection.run(bin, given);
      return family === CHANGED_COPY ? changed : result;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  });
  return declared(type, evaluate);
}
