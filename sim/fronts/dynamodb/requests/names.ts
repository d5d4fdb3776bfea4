// The names of tables and of indexes. A request may give a table's ARN in place of its name.

import { invalid } from '../wire/errors.js';
import {
  atLeast,
  atMost,
  type Constraint,
  constrained,
  each,
  matching,
  readShape,
  type Shape,
  struct,
  text,
} from '../wire/shapes.js';

const TABLE_ARN = /^arn:aws[a-z-]*:dynamodb:[^:]+:\d+:table\/([\w.-]{3,255})$/;
const PATTERN = matching('[a-zA-Z0-9_.-]+');
const [NOT_SHORT, NOT_LONG] = [atLeast(3), atMost(255)];

/** Only the operations on tables count a table's name in UTF-16 units. */
const LENGTHS = [NOT_SHORT, NOT_LONG].map(
  ({ claim, holds }): Constraint<string> => ({
    claim,
    holds: (name) => holds([...name.slice(0, 1024)]),
  }),
);

export const NAME = constrained(text, PATTERN, ...LENGTHS);
const NOT_EMPTY = constrained(text, atLeast(1));

/** Its value is always the name. It reports all that is wrong with that, as UpdateItem does. */
export const UPDATED_TABLE_NAME: Shape<string> = {
  model: text.model,
  read: (given) => tableNameOf(text.read(given, false)),
  check: (name, ...rest) => (name === '' ? NOT_EMPTY : NAME).check?.(name, ...rest),
};

/** The other operations report a wrong length alone. */
export const TABLE_NAME: Shape<string> = {
  ...UPDATED_TABLE_NAME,
  check(name, ...rest) {
    const length = name && LENGTHS.find(({ holds }) => !holds(name));
    (length ? constrained(text, length) : UPDATED_TABLE_NAME).check?.(name, ...rest);
  },
};

const ALL_NAMES = each<string>('keys', NOT_LONG, NOT_SHORT, PATTERN);
/** For the RequestItems of a batch. */
export const KEYED_BY_TABLES: typeof ALL_NAMES = {
  ...ALL_NAMES,
  holds: (map) => Object.keys(map).every((key) => ALL_NAMES.holds({ [tableNameOf(key)]: true })),
};

const NAMED = struct('TableInput', {
  TableName: constrained({ ...TABLE_NAME, check: undefined }, NOT_SHORT, NOT_LONG, PATTERN),
});

/** Undefined for what is no table's ARN. */
export function tableNameIn(arn: string): string | undefined {
  return TABLE_ARN.exec(arn)?.[1];
}

export function tableNameOf(nameOrArn: string): string {
  return tableNameIn(nameOrArn) ?? nameOrArn;
}

/** The operations on tables check the name before all else. */
export function readTableName(given: unknown): string {
  const { TableName } = readShape(NAMED, given);
  if (TableName !== undefined) return TableName;
  throw invalid("The parameter 'TableName' is required but was not present in the request");
}

export function readTableRequest<Request>(
  shape: Shape<Request>,
  given: unknown,
): Request & { TableName: string } {
  shape.read(given, false);
  const TableName = readTableName(given);
  return { ...readShape(shape, given), TableName };
}
