// The "#name" and ":value" of one request, each of which some expression must use.

import { type AttributeValue, checkName, checkValue, type Item } from '../items/values.js';
import { invalid, reworded } from '../wire/errors.js';
import { MAX_LEVELS, MAX_PLACEHOLDER_BYTES } from '../wire/limits.js';
import type { Path } from './paths.js';
import { RESERVED_WORDS } from './reserved-words.js';
import type { PathSyntax, Syntax } from './syntax.js';

export interface WithPlaceholders {
  readonly ExpressionAttributeNames?: Record<string, string>;
  readonly ExpressionAttributeValues?: Item;
}

export class Placeholders {
  private readonly names: Record<string, string>;
  private readonly values: Item;
  private readonly used = new Set<string>();

  constructor({
    ExpressionAttributeNames: names,
    ExpressionAttributeValues: values,
  }: WithPlaceholders) {
    this.names = names ?? {};
    this.values = values ?? {};
    if (names) checkEntries('ExpressionAttributeNames', names, /^#\w+$/, checkName);
    if (values) checkEntries('ExpressionAttributeValues', values, /^:\w+$/, checkValue);
  }

  path({ steps }: PathSyntax): Path {
    if (steps.length > MAX_LEVELS)
      throw invalid(
        `The document path has too many nesting levels; nesting levels: ${steps.length}`,
      );
    return steps.map((step) => {
      if (typeof step === 'number' || step[0] !== '#') return step;
      this.used.add(step);
      if (step in this.names) return this.names[step];
      throw invalid(
        `An expression attribute name used in the document path is not defined; attribute name: ${step}`,
      );
    }) as unknown as Path;
  }

  value(name: string): AttributeValue {
    this.used.add(name);
    if (name in this.values) return this.values[name];
    throw invalid(
      `An expression attribute value used in expression is not defined; attribute value: ${name}`,
    );
  }

  checkAllUsed(): void {
    for (const [field, given] of Object.entries({ Names: this.names, Values: this.values })) {
      const unused = Object.keys(given).filter((key) => !this.used.has(key));
      if (unused.length === 0) continue;
      throw invalid(
        `Value provided in ExpressionAttribute${field} unused in expressions: keys: {${unused.join(', ')}}`,
      );
    }
  }
}

export function checkUnreserved(nodes: readonly Syntax[]): void {
  for (const step of nodes.flatMap((node) => (node.kind === 'path' ? node.steps : [])))
    if (RESERVED_WORDS.has(String(step).toUpperCase()))
      throw invalid(`Attribute name is a reserved keyword; reserved keyword: ${step}`);
}

function checkEntries<Value>(
  field: string,
  entries: Record<string, Value>,
  pattern: RegExp,
  check: (value: Value) => void,
): void {
  const keys = Object.keys(entries);
  if (keys.length === 0) throw invalid(`${field} must not be empty`);
  for (const key of keys) {
    if (!pattern.test(key))
      throw invalid(`${field} contains invalid key: Syntax error; key: "${key}"`);
    if (key.length <= MAX_PLACEHOLDER_BYTES) continue;
    throw invalid(
      `${field} contains invalid key: The expression attribute map contains a key that is too long; size of key: ${key.length}`,
    );
  }
  for (const key of keys) {
    const placed = (message: string): string =>
      `${field} contains invalid value: ${message} for key ${key}`;
    reworded(() => check(entries[key]), key[0] === '#' ? placed : String, placed);
  }
}
