import * as assert from 'uvu/assert';

const pairs = (items) => items.flatMap((item, i) => (i % 2 ? [] : `${item}=${items[i + 1]}`));

/** A key's type and content, as in "set a b". Asserts that its commands agree with each other. */
export async function stateOf(redis, key) {
  const type = await redis('TYPE', key);
  if (type === 'none') return type;
  if (type === 'string') return `string ${await redis('GET', key)}`;
  const [items, size] = await {
    set: async () => [(await redis('SMEMBERS', key)).sort(), await redis('SCARD', key)],
    hash: async () => [pairs(await redis('HGETALL', key)).sort(), await redis('HLEN', key)],
    list: async () => [await redis('LRANGE', key, 0, -1), await redis('LLEN', key)],
    zset: async () => {
      const ranked = pairs(await redis('ZRANGE', key, '-inf', 'inf', 'BYSCORE', 'WITHSCORES'));
      const scanned = [];
      for (let cursor = 0; cursor !== '0'; ) {
        const page = await redis('ZSCAN', key, cursor, 'COUNT', 1000);
        cursor = page[0];
        scanned.push(...page[1]);
      }
      assert.equal(pairs(scanned).sort(), ranked.toSorted(), 'its two orders');
      return [ranked, await redis('ZCARD', key)];
    },
  }[type]();
  assert.is(size, items.length, 'its size');
  return [type, ...items].join(' ');
}

export function statesOf(redis, keys) {
  return Promise.all(keys.map((key) => stateOf(redis, key)));
}
