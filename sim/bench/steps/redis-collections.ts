// Fills a large Redis collection, and empties it as a careful script does.
export const COLLECTIONS = ['set', 'hash', 'zset', 'list'] as const;
type Collection = (typeof COLLECTIONS)[number];

/** Sends one command through any client. */
type Call = (words: string[]) => Promise<unknown>;

const FILL_BATCH = 1000;
const DRAIN_BATCH = 100;

export async function fillCollection(
  call: Call,
  type: Collection,
  key: string,
  size: number,
): Promise<void> {
  const command = { set: 'SADD', hash: 'HSET', zset: 'ZADD', list: 'RPUSH' }[type];
  for (let first = 0; first < size; first += FILL_BATCH) {
    const words = [command, key];
    for (let i = first; i < Math.min(size, first + FILL_BATCH); i++) {
      if (type === 'zset') words.push(String(i));
      words.push(`member:${i}`);
      if (type === 'hash') words.push(String(i));
    }
    await call(words);
  }
}

/** Resolves to the number of members that it was handed, or that the server said it removed. */
export async function drainCollection(call: Call, type: Collection, key: string): Promise<number> {
  let count = 0;
  if (type === 'zset') {
    while (Number(await call(['ZCARD', key])) > 0)
      count += Number(await call(['ZREMRANGEBYRANK', key, '0', String(DRAIN_BATCH - 1)]));
  } else if (type === 'list') {
    for (let length = Number(await call(['LLEN', key])); length > 0; ) {
      await call(['LTRIM', key, '0', String(-DRAIN_BATCH - 1)]);
      const left = Number(await call(['LLEN', key]));
      count += length - left;
      length = left;
    }
  } else {
    const [scan, remove] = type === 'set' ? ['SSCAN', 'SREM'] : ['HSCAN', 'HDEL'];
    let cursor = '0';
    do {
      const page = (await call([scan, key, cursor, 'COUNT', String(DRAIN_BATCH)])) as [
        string,
        string[],
      ];
      const members = page[1].filter((_, i) => type === 'set' || i % 2 === 0);
      if (members.length > 0) await call([remove, key, ...members]);
      count += members.length;
      cursor = page[0];
    } while (cursor !== '0');
  }
  return count;
}
