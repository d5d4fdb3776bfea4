import { ShardlabError } from '../../../../proto/base/errors.js';
import { type Key, SetName } from '../../../../proto/encoding/keys.js';
import type { Value } from '../../../../proto/encoding/values.js';
import type { SetKnown } from '../../../systems/testing.js';
import { jsonText } from '../../../transfer/text/json-text.js';
import { jsonValue, parseJson } from '../../../transfer/text/json-values.js';

type Fields = Record<string, Value | null | undefined>;

/**
 * Rewrites a line that names its record by digest, in hex or base64: alone, in the field "digest" or
 * "key", or in a key object, as JSON.stringify gives one of Node's client.
 */
export function digestTranslator(set: SetKnown): (line: string) => string {
  const name = SetName.parse(set.name);
  const byDigest = new Map<string, Key>();
  const keyOf = (given: unknown): Key | undefined => {
    const digest = bytesOf(given)?.toString('hex');
    if (digest === undefined) return undefined;
    if (!byDigest.has(digest)) {
      const keys = set.keys();
      if (keys.length !== byDigest.size)
        for (const key of keys) byDigest.set(name.digest(key).toString('hex'), key);
    }
    return byDigest.get(digest);
  };
  return (line) => {
    const text = line.trim();
    const parsed = /^["{]/.test(text) ? valueIn(text) : text;
    const {
      key: given,
      digest,
      ...rest
    } = isFields(parsed) ? parsed : ({ digest: parsed } as Fields);
    const inner = isFields(given) ? given : {};
    const key = keyOf(digest) ?? keyOf(inner.digest) ?? keyOf(given) ?? inner.key ?? undefined;
    if (key === undefined) return line;
    return jsonText({ ...rest, key });
  };
}

/** Whoever reads the line next says what is wrong with it. */
function valueIn(text: string): Value | null {
  try {
    return jsonValue(parseJson(text));
  } catch (error) {
    if (error instanceof ShardlabError) return null;
    throw error;
  }
}

function isFields(value: unknown): value is Fields {
  return (value as object | undefined)?.constructor === Object;
}

function bytesOf(given: unknown): Buffer | undefined {
  if (given instanceof Uint8Array) return Buffer.from(given);
  if (isFields(given) && Array.isArray(given.data)) return Buffer.from(given.data.map(Number));
  if (typeof given !== 'string') return undefined;
  if (/^[\da-f]{40}$/i.test(given)) return Buffer.from(given, 'hex');
  return /^[\w+/-]{27}=?$/.test(given) ? Buffer.from(given, 'base64') : undefined;
}
