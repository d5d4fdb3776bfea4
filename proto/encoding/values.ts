/** What a bin holds. Lists and maps may also hold null. */
export type Value =
  | boolean
  | number
  | bigint
  | Double
  | Typed
  | string
  | Uint8Array
  | (Value | null)[]
  | { [name: string]: Value | null | undefined }
  | Map<Value, Value | null>;

/** A record's bins as read. Integers beyond 2^53 are bigints, and all other numbers plain. */
export type Bins = Record<string, Value>;

/** A record's bins as written. One that is null or undefined is left out. */
export type BinsInput = Readonly<Record<string, Value | null | undefined>>;

/** As BinsInput, for types that are declared as interfaces, at any depth. */
export type BinsLike<Given> = object & { readonly [Name in keyof Given]: ValueLike<Given[Name]> };

type ValueLike<Given> = Given extends BinsInput[string]
  ? Given
  : Given extends readonly (infer Item)[]
    ? readonly ValueLike<Item>[]
    : Given extends Map<infer Name extends Value, infer Item>
      ? Map<Name, ValueLike<Item>>
      : Given extends CallableFunction | symbol
        ? Value
        : BinsLike<Given>;

/** Stores a whole number as a double. Without it, whole numbers are stored as integers. */
export class Double {
  constructor(readonly value: number) {}
}

/** A value of a type that came in through another protocol, such as "geojson". See typed-values.ts. */
export class Typed {
  constructor(
    readonly type: string,
    readonly value: Value,
  ) {}
}

/** The first byte of a packed value. docs/internals/encodings.md says what follows each. */
export const TAG = {
  NULL: 0,
  FALSE: 1,
  TRUE: 2,
  UINT8: 3,
  INT32: 4,
  INT64: 5,
  DOUBLE: 6,
  SHORT_ASCII: 7,
  SHORT_TEXT: 8,
  TEXT: 9,
  BYTES: 10,
  LIST: 11,
  /** A map whose keys are all strings. */
  OBJECT: 12,
  MAP: 13,
  /** A type's code, and then the value that it wraps. */
  TYPED: 14,
} as const;

/** A bigint as a number, if a number can hold it exactly. */
export function narrowInteger(integer: bigint): number | bigint {
  const near = Number(integer);
  return Number.isSafeInteger(near) ? near : integer;
}

/** Sets an own property, even one named "__proto__". */
export function setOwn<T>(object: Record<string, T>, name: string, value: T): void {
  if (name !== '__proto__') object[name] = value;
  else
    Object.defineProperty(object, name, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}
