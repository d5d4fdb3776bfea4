import { badInput } from '../../../../proto/base/errors.js';
import { Digest, type Key, NO_SET, SetName } from '../../../../proto/encoding/keys.js';
import { type Bins, narrowInteger, setOwn, type Value } from '../../../../proto/encoding/values.js';
import { TTL_NEVER } from '../../../../proto/model/ttl.js';
import type { FileRecord } from '../../../transfer/read/row-reader.js';
import { asDouble, canonicalInteger } from '../../../transfer/text/numbers.js';
import { quote } from '../../../transfer/text/read-options.js';
import { EPOCH_SECONDS } from '../node/open-record.js';
import { Content, PARTICLE } from '../values/items.js';
import { itemOfParticle } from '../values/particles.js';
import { storedValue } from '../values/stored.js';
import type { RecordEntry, Written } from './entries.js';

/** The particle type for each letter of bytes. Those without a name are the blobs of languages. */
const BYTES: Readonly<Record<string, number>> = {
  ...{ B: PARTICLE.BYTES, Y: PARTICLE.HLL, M: PARTICLE.MAP, L: PARTICLE.LIST },
  ...{ J: 7, C: 8, P: 9, R: 10, H: 11, E: 12 },
};
const DOUBLE = /^[-+]?(?:\d+(?:\.\d*)?(?:e[-+]?\d+)?|inf|nan)$/i;

export function recordOf(entry: RecordEntry): FileRecord & { readonly name: SetName } {
  const { namespace, set = NO_SET, digest, voidTime } = entry;
  const name = new SetName(namespace, set);
  // We have no keys that are doubles, so such a record keeps only its digest.
  const given = entry.key?.type === 'D' ? undefined : entry.key && valueIn(entry.key);
  const key = (typeof given === 'bigint' ? narrowInteger(given) : given) ?? new Digest(set, digest);
  if (name.digest(key as Key).toString('base64') !== digest)
    throw badInput("The record's digest is not that of its set and key. Was the file edited?");
  const bins: Bins = {};
  for (const [bin, written] of entry.bins) setOwn(bins, bin, valueIn(written));
  const lifetime =
    voidTime === 0
      ? ({ ttl: TTL_NEVER } as const)
      : { expiry: new Date((EPOCH_SECONDS + voidTime) * 1000) };
  return { name, key: key as Key, bins, ...lifetime };
}

function valueIn({ type, text }: Written): Value {
  const value =
    type === 'Z' || type === 'I' || type === 'D' ? scalarIn(type, text) : contentIn(type, text);
  if (value !== undefined && value !== null) return value;
  throw badInput(`${quote(text)} is no value of the type ${type}.`);
}

function scalarIn(type: 'Z' | 'I' | 'D', text: string): Value | undefined {
  if (type === 'I') return canonicalInteger(text);
  if (type === 'Z') return /^[TF]$/.test(text) ? text === 'T' : undefined;
  return DOUBLE.test(text) ? asDouble(Number(text.replace(/inf/i, 'Infinity'))) : undefined;
}

function contentIn([letter, isRaw]: string, text: string): Value | null | undefined {
  const isText = letter === 'S' || letter === 'G';
  const bytes = Buffer.from(text, isText || isRaw ? 'latin1' : 'base64');
  if (isText)
    return storedValue(new Content(letter === 'S' ? PARTICLE.TEXT : PARTICLE.GEOJSON, bytes));
  if (!isRaw && bytes.toString('base64') !== text) return undefined;
  return storedValue(itemOfParticle({ type: BYTES[letter], bytes }));
}
