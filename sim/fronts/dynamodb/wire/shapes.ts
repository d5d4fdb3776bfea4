// The shapes of requests. DynamoDB first reads all of a request's JSON into its types, and then
// reports up to ten broken constraints at once, in the order in which the members stand here.

import { DynamoError, invalid } from './errors.js';

const MAX_REPORTED = 10;
/** A message quotes the value, which may be most of a request. */
const MAX_QUOTED = 4096;
const MODEL = 'com.amazonaws.dynamodb.v20120810';

/** What a value must be, in the words that follow "Member must". */
export interface Constraint<Value> {
  readonly claim: string;
  readonly subject?: string;
  /** Its message quotes no value, and spells the path as the request does. */
  readonly isTerse?: boolean;
  holds(value: Value): boolean;
}

export interface Shape<Value> {
  /** Its class, as messages name it. */
  readonly model: string;
  readonly isRequired?: boolean;
  /** `given` is not null. A `member` is an element of a list, or a value of a map. */
  read(given: unknown, isMember: boolean): Value;
  check?(value: Value, path: string, problems: string[]): void;
  /** As a message quotes it, if that is not as JSON. */
  show?(value: Value): string;
}

export type ValueOf<Of> = Of extends Shape<infer Value> ? Value : never;
type Members = Record<string, Shape<unknown>>;
type RequiredNames<Of> = {
  [Name in keyof Of]: Of[Name] extends { isRequired: true } ? Name : never;
}[keyof Of];
type Struct<Of> = { [Name in RequiredNames<Of>]: ValueOf<Of[Name]> } & {
  [Name in Exclude<keyof Of, RequiredNames<Of>>]?: ValueOf<Of[Name]>;
};

export function readShape<Value>(shape: Shape<Value>, given: unknown): Value {
  const value = shape.read(given, false);
  const problems: string[] = [];
  shape.check?.(value, '', problems);
  if (problems.length === 0) return value;
  const count = `${problems.length} validation error${problems.length > 1 ? 's' : ''}`;
  throw invalid(`${count} detected: ${problems.join('; ')}`);
}

export function unreadable(message?: string): DynamoError {
  return new DynamoError('SerializationException', message);
}

export function required<Value>(shape: Shape<Value>): Shape<Value> & { isRequired: true } {
  return { ...shape, isRequired: true };
}

export function constrained<Value>(
  shape: Shape<Value>,
  ...constraints: Constraint<NoInfer<Value>>[]
): Shape<Value> {
  return {
    ...shape,
    check(value, path, problems) {
      for (const { subject = 'Member', claim, isTerse, holds } of constraints) {
        if (holds(value)) continue;
        const place = isTerse
          ? `at '${capitalized(path)}'`
          : `${quoted(shape, value)} at '${path}'`;
        report(problems, place, `${subject} must ${claim}`);
      }
      shape.check?.(value, path, problems);
    },
  };
}

export function terse<Value>(constraint: Constraint<Value>): Constraint<Value> {
  return { ...constraint, isTerse: true };
}

export const text: Shape<string> = {
  model: 'java.lang.String',
  read(given) {
    if (typeof given !== 'string') throw notConvertible(given, 'String');
    return given.toWellFormed();
  },
};

export const flag: Shape<boolean> = {
  model: 'java.lang.Boolean',
  read(given) {
    if (typeof given === 'boolean') return given;
    if (typeof given !== 'string') throw notConvertible(given, 'Boolean');
    if (!/^(true|1|yes|false|0|no)$/i.test(given))
      throw unreadable('Unexpected token received from parser');
    return /^[t1y]/i.test(given);
  },
};

export function integer(type: 'Integer' | 'Long'): Shape<number> {
  return {
    model: `java.lang.${type}`,
    read(given) {
      if (typeof given !== 'number') throw notConvertible(given, type);
      return Math.floor(given);
    },
  };
}

export function noLessThan(least: number): Constraint<number> {
  return {
    claim: `have value greater than or equal to ${least}`,
    holds: (value) => value >= least,
  };
}

export function whole(type: 'Integer' | 'Long', least: number, most = Infinity): Shape<number> {
  return constrained(integer(type), noLessThan(least), {
    claim: `have value less than or equal to ${most}`,
    holds: (value) => value <= most,
  });
}

/** Stays in base64, which has one spelling for any bytes. */
export const blob: Shape<string> = {
  model: 'java.nio.ByteBuffer',
  read(given) {
    if (typeof given === 'object') throw notScalar(given, 'java.nio.ByteBuffer');
    if (typeof given !== 'string')
      throw unreadable('only base-64-encoded strings are convertible to bytes');
    if (given.length % 4 !== 0) {
      throw unreadable(
        `Base64 encoded length is expected a multiple of 4 bytes but found: ${given.length}`,
      );
    }
    if (Buffer.from(given, 'base64').toString('base64') !== given)
      throw unreadable('Invalid last non-pad Base64 character dectected');
    return given;
  },
};

export function oneOf<const Word extends string>(...words: Word[]): Shape<Word> {
  return constrained(text as Shape<Word>, {
    claim: `satisfy enum value set: [${words.join(', ')}]`,
    holds: (word) => words.includes(word),
  });
}

type Sized = string | object;
const lengthOf = (value: Sized): number =>
  typeof value === 'string' || Array.isArray(value) ? value.length : Object.keys(value).length;

export function atLeast(length: number): Constraint<Sized> {
  const claim = `have length greater than or equal to ${length}`;
  return { claim, holds: (value) => lengthOf(value) >= length };
}

export function atMost(length: number): Constraint<Sized> {
  const claim = `have length less than or equal to ${length}`;
  return { claim, holds: (value) => lengthOf(value) <= length };
}

export function matching(pattern: string): Constraint<string> {
  const whole = new RegExp(`^${pattern}$`);
  const claim = `satisfy regular expression pattern: ${pattern}`;
  return { claim, holds: (value) => whole.test(value) };
}

/** One constraint on a map, made of several on each of its keys or of its values. */
export function each<Part>(
  part: 'keys' | 'value',
  ...constraints: Constraint<Part>[]
): Constraint<object> {
  return {
    subject: `Map ${part}`,
    claim: `satisfy constraint: [${constraints.map(({ claim }) => `Member must ${claim}`).join(', ')}]`,
    holds: (map) =>
      (part === 'keys' ? Object.keys(map) : Object.values(map)).every((value) =>
        constraints.every(({ holds }) => holds(value)),
      ),
  };
}

export function list<Value>(member: Shape<Value>): Shape<Value[]> {
  return {
    model: `java.util.List<${member.model}>`,
    read(given) {
      if (typeof given !== 'object') throw unreadable('Unexpected field type');
      if (!Array.isArray(given)) throw notScalar(given, '');
      return given.map((value) => readMember(member, value));
    },
    show: (values) => `[${values.map((value) => shown(member, value)).join(', ')}]`,
    check:
      member.check &&
      ((values, path, problems) => {
        for (const [i, value] of values.entries())
          member.check?.(value, `${path}.${i + 1}.member`, problems);
      }),
  };
}

/** Its value has no prototype, so any name is safe in it. */
export function map<Value>(member: Shape<Value>): Shape<Record<string, Value>> {
  const model = `java.util.Map<java.lang.String, ${member.model}>`;
  return {
    model,
    read(given) {
      if (typeof given !== 'object') throw unreadable('Unexpected field type');
      if (Array.isArray(given)) throw unreadable(`Unrecognized collection type ${model}`);
      const values: Record<string, Value> = Object.create(null);
      for (const [name, value] of Object.entries(given as object))
        values[name.toWellFormed()] = readMember(member, value);
      return values;
    },
    show(values) {
      const pairs = Object.keys(values).map((name) => `${name}=${shown(member, values[name])}`);
      return `{${pairs.join(', ')}}`;
    },
    check:
      member.check &&
      ((values, path, problems) => {
        for (const name in values) member.check?.(values[name], `${path}.${name}.member`, problems);
      }),
  };
}

/** Members that it does not know are dropped, as are nulls. */
export function struct<Of extends Members>(name: string, members: Of): Shape<Struct<Of>> {
  const model = `${MODEL}.${name}`;
  const entries = Object.entries(members);
  return {
    model,
    read(given, isMember) {
      if (typeof given !== 'object')
        throw unreadable(isMember ? 'Unexpected value type in payload' : 'Unexpected field type');
      if (Array.isArray(given)) throw notScalar(given, model);
      const value: Record<string, unknown> = {};
      for (const [field, member] of entries) {
        const part = (given as typeof value)[field];
        if (part != null) value[field] = member.read(part, false);
      }
      return value as Struct<Of>;
    },
    show(value) {
      const fields = entries.map(
        ([field, member]) =>
          `${javaName(field)}=${shown(member, (value as Record<string, unknown>)[field] ?? null)}`,
      );
      return `${name}(${fields.join(', ')})`;
    },
    check(value, path, problems) {
      for (const [field, member] of entries) {
        const part = (value as Record<string, unknown>)[field];
        if (part === undefined ? !member.isRequired : !member.check) continue;
        const at = `${path}${path && '.'}${javaName(field)}`;
        if (part === undefined) report(problems, `null at '${at}'`, 'Member must not be null');
        else member.check?.(part, at, problems);
      }
    },
  };
}

function readMember<Value>(member: Shape<Value>, given: unknown): Value {
  // A null in place of a structure is one with no members.
  if (given !== null || member.model.startsWith(MODEL)) return member.read(given ?? {}, true);
  throw invalid('One or more parameter values were invalid: A list or a map holds a null');
}

function report(problems: string[], place: string, rule: string): void {
  if (problems.length < MAX_REPORTED)
    problems.push(`Value ${place} failed to satisfy constraint: ${rule}`);
}

function quoted<Value>(shape: Shape<Value>, value: Value): string {
  const all = shown(shape, value);
  const half = MAX_QUOTED / 2;
  return `'${all.length > MAX_QUOTED ? `${all.slice(0, half)}...${all.slice(-half)}` : all}'`;
}

function shown<Value>(shape: Shape<Value>, value: Value): string {
  if (typeof value !== 'object' || value === null) return String(value);
  return shape.show?.(value) ?? JSON.stringify(value);
}

function javaName(field: string): string {
  return `${field[0].toLowerCase()}${field.slice(1)}`;
}

/** Of a path whose first and last steps are members of structures. */
function capitalized(path: string): string {
  return path.replace(/^\w|(?<=\.)\w(?=\w*$)/g, (letter) => letter.toUpperCase());
}

function notScalar(given: unknown, model: string): DynamoError {
  return unreadable(
    Array.isArray(given)
      ? `Unrecognized collection type class ${model}`
      : 'Start of structure or map found where not expected',
  );
}

function notConvertible(given: unknown, type: string): DynamoError {
  if (typeof given === 'object') return notScalar(given, `java.lang.${type}`);
  const number = Number.isInteger(given) ? 'NUMBER' : 'DECIMAL';
  const token = { boolean: String(given).toUpperCase(), string: 'STRING' }[typeof given as string];
  return unreadable(`${token ?? number}_VALUE cannot be converted to ${type}`);
}
