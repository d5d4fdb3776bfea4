// The grammar says what may come next, so completion follows it without a list of its own.

import { DEFAULT_NAMESPACE } from '../../../proto/encoding/keys.js';
import { OPERAND_COUNTS } from '../../../proto/filters/functions.js';
import { DEFAULT_POOL_SETTINGS, settingName } from '../../client/scan/pools/pool-settings.js';
import { POOL_EXISTS } from '../language/constants.js';
import { expectedAfter } from '../language/parse.js';
import { StatementReader } from '../language/statement-reader.js';
import { OPTION_NAMES, OPTIONS } from '../options.js';
import type { Shell } from '../shell.js';

const WORD_LETTER = /[\p{L}\p{M}\p{N}_.$-]/u;
const FUNCTIONS = [...OPERAND_COUNTS.keys(), POOL_EXISTS].filter((name) => /^[a-z]/.test(name));

type Lookup = (shell: Shell, before: string) => readonly string[] | Promise<readonly string[]>;

const poolNames = ({ pools }: Shell): string[] => pools.list().map(({ name }) => name);

/** Words that ignore case, by the name of the grammar's token. */
const KEYWORDS: Record<string, Lookup> = {
  'an option': () => OPTION_NAMES,
  'a topic': () => expectedAfter('') ?? [],
  "a pool's setting": () =>
    Object.keys(DEFAULT_POOL_SETTINGS).map((name) =>
      settingName(name).replaceAll('-', '_').toUpperCase(),
    ),
  "the option's value": (_, before) =>
    OPTION_NAMES.filter((name) => before.toUpperCase().replace(/\s+/g, '_').includes(name)).flatMap(
      (name) => OPTIONS[name].choices ?? [],
    ),
};

/** Names, whose case matters. */
const NAMES: Record<string, Lookup> = {
  'a namespace or namespace.set': async ({ client }) => {
    const sets = await client.admin.catalog.sets({ timeout: '1s' });
    return sets.length > 0 ? sets.map((one) => `${one.namespace}.${one.set}`) : [DEFAULT_NAMESPACE];
  },
  'a module': async ({ client }) => (await client.udf.list()).map(({ name }) => `${name}.lua`),
  'a module.function': async ({ client }) =>
    (await client.udf.list()).map(({ name }) => `${name}.`),
  'an index': async ({ client }) =>
    (await client.admin.map()).catalog.globalIndexes.map(({ name }) => name),
  'a pool': poolNames,
  "the option's value": (shell, before) => (/pool/i.test(before) ? poolNames(shell) : []),
};

/** The words that could finish the last one of `text`, and that word as far as it is typed. */
export async function complete(text: string, shell: Shell): Promise<[string[], string]> {
  let start = text.length;
  while (start > 0 && WORD_LETTER.test(text[start - 1])) start--;
  const typed = text.slice(start);
  const reader = new StatementReader();
  for (const line of text.slice(0, start).split('\n')) reader.add(line);
  const before = reader.pending;
  const expected = expectedAfter(before);
  const lookUp = async (table: Record<string, Lookup>): Promise<string[]> => {
    // A cluster that does not answer offers no names.
    const found = await Promise.allSettled(
      (expected ?? []).map(async (token) => table[token]?.(shell, before) ?? []),
    );
    return found.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  };
  const isLowerCase = /[a-z]/.test(typed || before.slice(0, 1));
  const keywords = [
    ...(expected ?? []).filter((token) => /^[A-Z_]+$/.test(token)),
    ...(await lookUp(KEYWORDS)),
  ].map((word) => (isLowerCase ? word.toLowerCase() : word.toUpperCase()));
  const names = expected
    ? (await lookUp(NAMES)).filter((name) => [...name].every((one) => WORD_LETTER.test(one)))
    : FUNCTIONS.map((name) => `${name}(`);
  const words = [
    ...keywords.filter((word) => word.toLowerCase().startsWith(typed.toLowerCase())),
    ...names.filter((name) => name.startsWith(typed)),
  ];
  return [words.sort(), typed];
}
