// Sort keys as they are typed. The set's definition says whether 7 is a number or a string.
import { type Command, Option } from 'commander';
import { badInput } from '../../../proto/base/errors.js';
import { exactNumber } from '../../../proto/encoding/decimals.js';
import type { Key } from '../../../proto/encoding/keys.js';
import type { SortKey, SortKeyType } from '../../../proto/encoding/sort-keys.js';
import type { KeyCondition } from '../../../proto/model/key-conditions.js';
import type { Client } from '../../client/client.js';
import type { IndexOptions } from '../../client/scan/lookup-options.js';

const COMPARISONS = { eq: 'equal to', lt: 'below', le: 'up to', gt: 'above', ge: 'from' } as const;
const OPERATORS = ['eq', 'lt', 'le', 'gt', 'ge', 'between', 'beginsWith'] as const;

export interface SortKeyFlags {
  sortKey?: string;
}

export interface IndexFlags
  extends Partial<Record<keyof typeof COMPARISONS | 'beginsWith', string>> {
  between?: string[];
  index?: string;
  allBins?: boolean;
  consistent?: boolean;
}

export function sortKeyOption(): Option {
  return new Option('--sort-key <value>', "which of the key's records; bytes are typed in base64");
}

export async function sortKeyOf(
  client: Client,
  set: string,
  { sortKey }: SortKeyFlags,
): Promise<SortKey | undefined> {
  if (sortKey === undefined) return undefined;
  return parseSortKey(sortKey, (await client.routing.definedSet(set))?.sortKey?.type);
}

/** The flags that choose an index, and a range of sort keys. */
export function addIndexFlags(command: Command): Command {
  command.option('--index <name>', 'read this index of the set');
  for (const [name, words] of Object.entries(COMPARISONS))
    command.option(`--${name} <value>`, `only sort keys ${words} this`);
  return command
    .option('--between <ends...>', 'only sort keys from the first value up to the second')
    .option('--begins-with <start>', 'only sort keys that begin with this')
    .option('--all-bins', 'also the bins that the index does not project')
    .option('--consistent', 'insist on a consistent read, which a global index refuses');
}

export async function indexOptionsOf(
  client: Client,
  set: string | undefined,
  flags: IndexFlags,
): Promise<IndexOptions> {
  const { index, allBins, consistent } = flags;
  const given = OPERATORS.filter((operator) => flags[operator] !== undefined);
  if (given.length === 0) return { index, allBins, consistent };
  if (given.length > 1)
    throw badInput('Give one key condition. For a range, use --between LOW HIGH.');
  const defined = set === undefined ? undefined : await client.routing.definedSet(set);
  const owner =
    index === undefined || !defined
      ? defined
      : [...defined.localIndexes, ...defined.globalIndexes].find(({ name }) => name === index);
  const parse = (text: string): SortKey => parseSortKey(text, owner?.sortKey?.type);
  const text = flags[given[0]] ?? '';
  const sortKey = { [given[0]]: Array.isArray(text) ? text.map(parse) : parse(text) };
  return { index, allBins, consistent, sortKey: sortKey as unknown as KeyCondition };
}

/** The KEY of a query on a global index, whose definition says its type. Undefined for any other. */
export async function partitionKeyOf(
  client: Client,
  set: string,
  { index }: IndexFlags,
  text: string,
): Promise<Key | undefined> {
  if (index === undefined) return undefined;
  const found = (await client.routing.definedSet(set))?.globalIndexes.find(
    ({ name }) => name === index,
  );
  return found && parseSortKey(text, found.partitionKey.type, 'partition');
}

/** With no `type` there is no such sort key, which a node will explain. */
function parseSortKey(text: string, type: SortKeyType = 'string', role = 'sort'): Key & SortKey {
  if (type === 'string') return text;
  if (type === 'bytes') {
    const bytes = Buffer.from(text, 'base64');
    if (bytes.toString('base64') === text) return bytes;
    throw badInput(
      `The ${role} key is bytes, and ${JSON.stringify(text)} is not padded base64, such as aGk=.`,
    );
  }
  const isDecimal = /^[-+]?\d{1,200}(\.\d{1,200})?$/.test(text);
  const number = isDecimal ? (exactNumber(text.replace('+', '')) as Key & SortKey) : Number(text);
  if (text.trim() !== '' && !Number.isNaN(number)) return number;
  throw badInput(`The ${role} key is a number, and ${JSON.stringify(text)} is not one.`);
}
