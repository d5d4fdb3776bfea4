// Document paths: an attribute's name, and then the keys of maps and the indexes of lists.

import { type AttributeValue, type Item, newItem } from '../items/values.js';
import { invalid } from '../wire/errors.js';

export type Path = readonly [string, ...(string | number)[]];

export function valueAt(
  item: Item,
  path: readonly (string | number)[],
): AttributeValue | undefined {
  let value: AttributeValue | undefined = { M: item };
  for (const step of path) value = typeof step === 'number' ? value?.L?.[step] : value?.M?.[step];
  return value;
}

/** Just these parts of an item. The chosen elements of a list keep their order, and close up. */
export function project(item: Item, paths: readonly Path[]): Item {
  return chosen({ M: item }, paths, 0)?.M ?? newItem();
}

function chosen(
  value: AttributeValue,
  paths: readonly Path[],
  level: number,
): AttributeValue | undefined {
  if (paths.some((path) => path.length === level)) return value;
  const byStep = new Map<string | number, Path[]>();
  for (const path of paths) byStep.set(path[level], [...(byStep.get(path[level]) ?? []), path]);
  const parts: [string | number, AttributeValue][] = [];
  for (const [step, below] of byStep) {
    const inner = typeof step === 'number' ? value.L?.[step] : value.M?.[step];
    const part = inner && chosen(inner, below, level + 1);
    if (part) parts.push([step, part]);
  }
  if (parts.length === 0) return undefined;
  if (value.M) return { M: newItem(Object.fromEntries(parts)) };
  return { L: parts.sort(([one], [other]) => Number(one) - Number(other)).map(([, part]) => part) };
}

export function describePath(path: Path): string {
  return `[${path.map((step) => (typeof step === 'number' ? `[${step}]` : step)).join(', ')}]`;
}

/** Refuses a path within another, and then two that take one value for both a list and a map. */
export function checkApart(paths: readonly Path[]): void {
  const refusal = (verb: string, one: Path, other: Path): Error =>
    invalid(
      `Two document paths ${verb} with each other; must remove or rewrite one of these paths; ` +
        `path one: ${describePath(one)}, path two: ${describePath(other)}`,
    );
  let conflict: [Path, Path] | undefined;
  paths.forEach((path, i) => {
    for (const earlier of paths.slice(0, i)) {
      let level = 0;
      while (level < path.length && path[level] === earlier[level]) level++;
      if (level === path.length || level === earlier.length)
        throw refusal('overlap', earlier, path);
      if (typeof path[level] !== typeof earlier[level]) conflict ??= [earlier, path];
    }
  });
  if (conflict) throw refusal('conflict', ...conflict);
}
