// The KEY argument of put, get and delete.

import { type Command, Option } from 'commander';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { Digest, type Key, SetName } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { Client } from '../../client/client.js';
import { jsonText } from '../../transfer/text/json-text.js';
import { canonicalInteger } from '../../transfer/text/numbers.js';

const KEY_TYPES = ['integer', 'string', 'bytes', 'digest'] as const;

export interface KeyFlags {
  keyType?: (typeof KEY_TYPES)[number];
}

export function withRecordKey(command: Command, key = '<key>'): Command {
  return command
    .argument('<set>', 'a set, or namespace.set')
    .argument(key, 'an integer key if it reads as one, such as 7 or -7, and else a string key')
    .addOption(
      new Option(
        '--key-type <type>',
        "the key's type; bytes and digests are typed in base64",
      ).choices(KEY_TYPES),
    );
}

export function parseKey(set: string, text: string, { keyType }: KeyFlags): Key {
  if (keyType === undefined) return canonicalInteger(text) ?? text;
  if (keyType === 'string') return text;
  if (keyType === 'digest') return new Digest(SetName.parse(set).set, text);
  if (keyType === 'bytes') {
    const bytes = Buffer.from(text, 'base64');
    if (bytes.toString('base64') === text) return bytes;
    throw badInput(`The key ${JSON.stringify(text)} is not padded base64, such as aGk=.`);
  }
  const integer = looseInteger(text);
  if (integer !== undefined) return integer;
  throw badInput(`The key ${JSON.stringify(text)} is not a 64-bit integer. Use --key-type string.`);
}

/** The error for a miss. It points out a record with the same key in the other type. */
export async function missOf(
  client: Client,
  set: string,
  key: Key,
  sortKey?: SortKey,
): Promise<ShardlabError> {
  const within = sortKey === undefined ? '' : ` and the sort key ${jsonText(sortKey)}`;
  let message = `No record has the key ${jsonText(key)}${within} in ${SetName.parse(set)}.`;
  const other =
    typeof key === 'string' ? looseInteger(key) : typeof key === 'object' ? undefined : String(key);
  // The other key's partition may be down, which must not hide the answer about this one.
  if (
    other !== undefined &&
    (await client.get(set, other, { timeout: '1s', sortKey }).catch(() => undefined))
  ) {
    const type = typeof other === 'string' ? 'string' : 'integer';
    message += ` One has the ${type} key ${jsonText(other)}: use --key-type ${type}.`;
  }
  return new ShardlabError('NOT_FOUND', message);
}

function looseInteger(text: string): number | bigint | undefined {
  return /^[-+]?\d+$/.test(text) ? canonicalInteger(String(BigInt(text))) : undefined;
}
