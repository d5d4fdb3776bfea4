/** What a scan reads is named "namespace.set", or "namespace." for all sets of a namespace. */
export function isNamespace(target: string): boolean {
  return target.indexOf('.') === target.length - 1;
}

export function covers(target: string, set: string): boolean {
  return set === target || (isNamespace(target) && set.startsWith(target));
}
