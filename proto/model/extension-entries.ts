import { badInput, ShardlabError } from '../base/errors.js';
import { MAX_EXTENSION_ENTRY_BYTES } from '../base/limits.js';
import type { wire } from '../base/wire.js';

/** catalog.proto explains the fields. */
export type ExtensionEntry = Readonly<Required<Omit<wire.ExtensionEntry.$Properties, '$unknowns'>>>;

/** Fails with GENERATION unless the entry is as `before` says, or already as `after` does. */
export function withSwap(
  entries: readonly ExtensionEntry[],
  { extension, name, before, after }: wire.EntrySwap,
): ExtensionEntry[] {
  const held = entries.find((entry) => entry.extension === extension && entry.name === name);
  if (![before, after].some((body) => (held ? body.equals(held.body) : body.length === 0)))
    throw new ShardlabError('GENERATION', `Another client has changed ${name.slice(0, 200)}.`);
  const next = entries.filter((entry) => entry !== held);
  if (after.length > 0) next.push({ extension, name, body: Buffer.from(after) });
  const bytes = next.reduce(
    (sum, entry) => sum + entry.extension.length + entry.name.length + entry.body.length,
    0,
  );
  if (bytes <= MAX_EXTENSION_ENTRY_BYTES) return next;
  throw badInput(
    `The definitions that other protocols keep would pass ${MAX_EXTENSION_ENTRY_BYTES / 1024} KiB. Delete some first.`,
  );
}
