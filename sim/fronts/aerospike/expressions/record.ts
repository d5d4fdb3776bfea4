// What an expression can read of its record.
import { DIGEST_BYTES, digestOffset, NO_SET } from '../../../../proto/encoding/keys.js';
import { expiryOf, lastUpdateOf } from '../../../../proto/encoding/record-format.js';
import { type Item, particleTypeOf, text } from '../values/items.js';
import { MAX_BIN_BYTES } from '../wire/messages.js';
import type { Packed } from '../wire/msgpack.js';
import { badRequest } from '../wire/results.js';
import {
  type Builder,
  checkCount,
  declared,
  integerArgument,
  nameArgument,
  type Subject,
  TYPE,
} from './term.js';

const NS_PER_MS = 1_000_000n;

const size = metadata(TYPE.INTEGER, ({ rowKey, value }) =>
  BigInt(value ? rowKey.length + value.length : 0),
);

/** By their codes. */
export const RECORD: Readonly<Record<number, Builder>> = {
  64(args) {
    checkCount(args, 1);
    const modulus = integerArgument(args[0]);
    if (modulus === 0n) throw badRequest('A digest cannot be taken modulo 0.');
    return {
      type: TYPE.INTEGER,
      evaluate: ({ rowKey }) =>
        BigInt(rowKey.readUInt32LE(digestOffset(rowKey, 0) + DIGEST_BYTES - 4)) % modulus,
    };
  },
  65: size,
  66: metadata(TYPE.INTEGER, (subject) => BigInt(updatedMs(subject)) * NS_PER_MS),
  67: metadata(TYPE.INTEGER, (subject) =>
    BigInt(Math.max(0, Math.floor(subject.nowMs) - updatedMs(subject))),
  ),
  68: ofExpiry((seconds) => BigInt(seconds) * 1000n * NS_PER_MS),
  69: ofExpiry((seconds, { nowMs }) => BigInt(Math.max(0, seconds - Math.floor(nowMs / 1000)))),
  70: metadata(TYPE.TEXT, ({ rowKey }) => {
    const set = rowKey.toString('utf8', 3 + rowKey[1], digestOffset(rowKey, 0));
    return text(set === NO_SET ? '' : set);
  }),
  71: metadata(TYPE.BOOLEAN, (subject) => subject.key() !== null),
  // Whether it is a tombstone, which no request ever meets.
  72: metadata(TYPE.BOOLEAN, () => false),
  73: size,
  74: size,
  80(args) {
    checkCount(args, 1);
    return declared(args[0], (subject) => subject.key() ?? undefined);
  },
  81(args) {
    checkCount(args, 2);
    const name = binName(args[1]);
    return declared(args[0], (subject) => subject.bin(name) ?? undefined);
  },
  82(args) {
    checkCount(args, 1);
    const name = binName(args[0]);
    return { type: TYPE.INTEGER, evaluate: (subject) => BigInt(particleTypeOf(subject.bin(name))) };
  },
};

function binName(packed: Packed): string {
  const name = nameArgument(packed);
  if (Buffer.byteLength(name) <= MAX_BIN_BYTES) return name;
  throw badRequest(`A bin's name in an expression has at most ${MAX_BIN_BYTES} bytes.`);
}

function metadata(type: number, evaluate: (subject: Subject) => Item): Builder {
  return (args) => {
    checkCount(args, 0);
    return { type, evaluate };
  };
}

function updatedMs({ value }: Subject): number {
  return value ? lastUpdateOf(value, 0) : 0;
}

/** Gives -1 for a record that never expires. A real node knows the moment only in whole seconds. */
function ofExpiry(give: (seconds: number, subject: Subject) => bigint): Builder {
  return metadata(TYPE.INTEGER, (subject) => {
    const expiryMs = subject.value ? expiryOf(subject.value, 0) : 0;
    return expiryMs === 0 ? -1n : give(Math.floor(expiryMs / 1000), subject);
  });
}
