// What programs used before expressions: Expected, ScanFilter, QueryFilter, KeyConditions,
// AttributeUpdates and AttributesToGet. Each becomes what its expression would.

import {
  type AttributeValue,
  checkName,
  checkValue,
  compare,
  isSet,
  type TypeName,
  typeOf,
  VALUE,
} from '../items/values.js';
import { invalid, invalidParameter } from '../wire/errors.js';
import { flag, list, map, oneOf, required, struct, type ValueOf } from '../wire/shapes.js';
import { pathTerm, type Term, valueTerm } from './operands.js';
import type { Action } from './parse-update.js';
import type { Path } from './paths.js';

const SCALARS: readonly TypeName[] = ['S', 'N', 'B'];

/** In the order in which an error lists them. `values` is how many it takes, if that is not one. */
const OPERATORS = {
  IN: { operator: 'IN', values: 'some', types: SCALARS },
  NULL: { operator: 'attribute_not_exists', values: 0 },
  BETWEEN: { operator: 'BETWEEN', values: 2, types: SCALARS },
  LT: { operator: '<', types: SCALARS },
  NOT_CONTAINS: { operator: 'contains', types: [...SCALARS, 'BOOL', 'NULL'] },
  EQ: { operator: '=' },
  GT: { operator: '>', types: SCALARS },
  NOT_NULL: { operator: 'attribute_exists', values: 0 },
  NE: { operator: '<>' },
  LE: { operator: '<=', types: SCALARS },
  BEGINS_WITH: { operator: 'begins_with', types: ['S', 'B'] },
  GE: { operator: '>=', types: SCALARS },
  CONTAINS: { operator: 'contains', types: [...SCALARS, 'BOOL', 'NULL'] },
} satisfies Record<string, Meaning>;

interface Meaning {
  readonly operator: string;
  readonly values?: number | 'some';
  readonly types?: readonly TypeName[];
}

type OperatorName = keyof typeof OPERATORS;
const OPERATOR = oneOf(...(Object.keys(OPERATORS) as OperatorName[]));

export const CONDITIONS = map(
  struct('Condition', { AttributeValueList: list(VALUE), ComparisonOperator: required(OPERATOR) }),
);
export const EXPECTED = map(
  struct('ExpectedAttributeValue', {
    AttributeValueList: list(VALUE),
    ComparisonOperator: OPERATOR,
    Exists: flag,
    Value: VALUE,
  }),
);
export const ATTRIBUTE_UPDATES = map(
  struct('AttributeValueUpdate', { Action: oneOf('ADD', 'PUT', 'DELETE'), Value: VALUE }),
);

export function testsOf(conditions: ValueOf<typeof CONDITIONS> = {}): Term[] {
  return Object.entries(conditions).map(([name, { ComparisonOperator, AttributeValueList }]) =>
    testOf(name, ComparisonOperator, AttributeValueList ?? []),
  );
}

export function expectationsOf(expected: ValueOf<typeof EXPECTED> = {}): Term[] {
  return Object.entries(expected).map(([name, expectation]) => {
    const { AttributeValueList: list, ComparisonOperator: operator, Exists, Value } = expectation;
    const refusal = (rule: string): Error => invalidParameter(`${rule} for Attribute: ${name}`);
    if (list && Value) throw refusal('Value and AttributeValueList cannot be used together');
    if (operator) {
      if (Exists !== undefined)
        throw refusal('Exists and ComparisonOperator cannot be used together');
      if (!list && !Value && !operator.endsWith('NULL'))
        throw refusal(
          `Value or AttributeValueList must be used with ComparisonOperator: ${operator}`,
        );
      return testOf(name, operator, list ?? (Value ? [Value] : []));
    }
    if (list) throw refusal('AttributeValueList can only be used with a ComparisonOperator');
    if (Exists === false && Value) throw refusal('Value cannot be used when Exists is false');
    if (Exists === false) return testOf(name, 'NULL', []);
    if (!Value) throw refusal(`Value must be provided when Exists is ${Exists ?? null}`);
    return testOf(name, 'EQ', [Value]);
  });
}

/** Undefined for no test at all. */
export function joined(parts: readonly Term[], by: 'AND' | 'OR' | undefined): Term | undefined {
  if (by && parts.length === 0)
    throw invalid('ConditionalOperator cannot be used without Filter or Expected');
  if (by && parts.length === 1)
    throw invalid(
      'ConditionalOperator can only be used when Filter or Expected has two or more elements',
    );
  return parts.length > 0 ? { operator: by === 'OR' ? 'or' : 'and', parts } : undefined;
}

export function actionsOf(updates: ValueOf<typeof ATTRIBUTE_UPDATES> = {}): Action[] {
  return Object.entries(updates).map(([name, { Action = 'PUT', Value }]) => {
    checkName(name);
    if (!Value && Action === 'DELETE') return { verb: 'REMOVE', path: [name] };
    if (!Value)
      throw invalidParameter('Only DELETE action is allowed when no attribute value is specified');
    checkValue(Value);
    const type = typeOf(Value);
    if (Action === 'DELETE' && !isSet(type))
      throw invalidParameter(`DELETE action with value is not supported for the type ${type}`);
    if (Action === 'ADD' && !isSet(type) && type !== 'N' && type !== 'L')
      throw invalidParameter(`ADD action is not supported for the type ${type}`);
    return { verb: Action === 'PUT' ? 'SET' : Action, path: [name], operand: valueTerm(Value) };
  });
}

export function pathsOf(names: readonly string[] | undefined): Path[] | undefined {
  const twice = names?.find((name, i) => names.indexOf(name) < i);
  if (twice !== undefined) throw invalidParameter(`Duplicate value in attribute name: ${twice}`);
  return names?.map((name) => [name]);
}

function testOf(attribute: string, name: OperatorName, given: readonly AttributeValue[]): Term {
  const { operator, values = 1, types }: Meaning = OPERATORS[name];
  given.forEach(checkValue);
  if (values === 'some' ? given.length === 0 : given.length !== values)
    throw invalidParameter(`Invalid number of argument(s) for the ${name} ComparisonOperator`);
  const [type, otherType] = new Set(given.map(typeOf));
  if (otherType)
    throw invalidParameter('AttributeValues inside AttributeValueList must be of same type');
  if (types && !types.includes(type))
    throw invalidParameter(
      `ComparisonOperator ${name} is not valid for ${type} AttributeValue type`,
    );
  if (name === 'BETWEEN' && compare(given[0], given[1]) > 0) {
    throw invalid(
      'The BETWEEN condition was provided a range where the lower bound is greater than the upper bound',
    );
  }
  // As one operand each, the values of a long IN would not fit the stack.
  const test =
    name === 'IN'
      ? { operator: 'or', parts: given.map((value) => comparison('=', attribute, [value])) }
      : comparison(operator, attribute, given);
  return name === 'NOT_CONTAINS' ? { operator: 'not', parts: [test] } : test;
}

function comparison(operator: string, attribute: string, values: readonly AttributeValue[]): Term {
  return { operator, parts: [pathTerm([attribute]), ...values.map(valueTerm)] };
}
