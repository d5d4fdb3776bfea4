import { Double } from '../../../../proto/encoding/values.js';

function nested(depth) {
  return depth === 0 ? new Double(1) : [nested(depth - 1)];
}

/** What format-1/ holds, by set of the namespace "shop". Never change it: the fixture is fixed. */
export const EVERY_TYPE = {
  items: [
    {
      key: 1,
      bins: { whole: new Double(2), integer: 2, half: new Double(0.5), yes: true, no: false },
    },
    {
      key: '1',
      bins: { nan: new Double(Number.NaN), zero: new Double(-0), far: new Double(-Infinity) },
    },
    { key: Buffer.from('1'), bins: { bytes: Buffer.of(0, 255), none: Buffer.alloc(0), zero: 0 } },
    { key: -(2n ** 63n), bins: { most: 2n ** 63n - 1n, past: 2n ** 53n + 1n, less: -7 } },
    { key: '', bins: { empty: '', text: '\ufeffZoë \0 😀\r\n', ['__proto__']: 'a bin' } },
    { key: 0, bins: { list: [null, 1, new Double(1), [], {}], deep: nested(64) } },
    {
      key: 'maps',
      bins: {
        named: { b: null, a: { c: new Double(3) } },
        keyed: new Map<unknown, unknown>([
          [1, 'integer'],
          ['1', 'text'],
          [new Double(1), 'double'],
          [Buffer.of(1), 'bytes'],
        ]),
      },
    },
  ],
  'dotted.é': [
    { key: 1, bins: {} },
    { key: 'expires', bins: { n: 1 }, expiry: new Date('2034-01-02T03:04:05.678Z') },
  ],
};

export async function putEveryType(client) {
  for (const [set, records] of Object.entries(EVERY_TYPE))
    await client.putMany(`shop.${set}`, records);
}
