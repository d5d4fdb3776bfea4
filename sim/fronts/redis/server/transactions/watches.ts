import { WORD_BYTES } from '../../wire/words.js';

/** Who watches each key in one gateway. Versions alone would miss a key that came and went. */
export type Watchers = Map<string, Set<Watch>>;

export function touch(watchers: Watchers, key: Buffer): void {
  if (watchers.size === 0) return;
  for (const watch of watchers.get(key.toString('latin1')) ?? []) watch.isTouched = true;
}

/** The keys that one connection watches. */
export class Watch {
  /** EXEC must run nothing. */
  isTouched = false;
  bytes = 0;
  /** By the key as Latin-1. A version is undefined until it has been read. */
  readonly keys = new Map<string, { readonly key: Buffer; version?: string }>();

  constructor(private readonly watchers: Watchers) {}

  /** Returns those that are new. */
  add(keys: readonly Buffer[]): { readonly key: Buffer; version?: string }[] {
    return keys.flatMap((key) => {
      const id = key.toString('latin1');
      if (this.keys.has(id)) return [];
      const watched = { key };
      this.keys.set(id, watched);
      this.watchers.set(id, (this.watchers.get(id) ?? new Set<Watch>()).add(this));
      this.bytes += 2 * (key.length + WORD_BYTES);
      return watched;
    });
  }

  clear(): void {
    for (const id of this.keys.keys()) {
      const others = this.watchers.get(id);
      if (others?.delete(this) && others.size === 0) this.watchers.delete(id);
    }
    this.keys.clear();
    this.bytes = 0;
    this.isTouched = false;
  }
}
