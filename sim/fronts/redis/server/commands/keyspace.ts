// The commands on all keys.
import { REDIS_KEYS } from '../../layout.js';
import type { Reply } from '../../wire/reply.js';
import { cursorOf, keyword, scanWordsOf, syntaxError } from '../../wire/words.js';
import { randomKey, scanKeys } from '../key-scan.js';
import { COMMAND_TIMEOUT_MS, type Keyspace } from '../keyspace.js';
import type { Intent } from '../ordering/key-locks.js';
import type { GatewayCommand } from '../session.js';

const KEYS_PAGE_COUNT = 1000;

/** A command that sees no half of a pipeline or a transaction of this gateway. */
function onAllKeys(
  arity: number,
  allKeys: Intent['allKeys'],
  run: (...given: Parameters<GatewayCommand['run']>) => Promise<Reply | Buffer>,
): GatewayCommand {
  return {
    arity,
    run: (session, words, reply) =>
      session.keyspace.locks.holding({ keys: new Map(), allKeys }, () =>
        run(session, words, reply),
      ),
  };
}

export async function countKeys(keyspace: Keyspace, where?: string): Promise<number> {
  await keyspace.recovered();
  const options = { where, wait: true, timeout: COMMAND_TIMEOUT_MS };
  return keyspace.client.count(String(REDIS_KEYS), options);
}

const flush = onAllKeys(-1, 'between-groups', async ({ keyspace }, words, reply) => {
  if (words.length > 1 || words.some((word) => !/^a?sync$/.test(keyword(word))))
    throw syntaxError();
  await keyspace.flush();
  return reply.status('OK');
});

export const KEYSPACE_COMMANDS: Record<string, GatewayCommand> = {
  scan: onAllKeys(
    -2,
    'between-groups',
    async ({ keyspace, gathering, gateway }, [cursor, ...words], reply) => {
      const page = await gateway.repeats.page(cursorOf(cursor), (from) =>
        scanKeys(keyspace, gathering, from, scanWordsOf(words, 'type')),
      );
      for (const keys of page.keys) gathering.add(keys, 'Give a smaller COUNT');
      return gathering.after(reply.array(2).bulk(String(page.cursor)).array(page.found));
    },
  ),
  keys: onAllKeys(2, 'at-rest', async ({ keyspace, gathering }, [match], reply) => {
    await keyspace.recovered();
    let [cursor, found] = [0, 0];
    do {
      const page = await scanKeys(keyspace, gathering, cursor, { count: KEYS_PAGE_COUNT, match });
      gathering.add(Buffer.concat(page.keys), 'Use SCAN');
      found += page.found;
      cursor = page.cursor;
    } while (cursor !== 0);
    return gathering.after(reply.array(found));
  }),
  randomkey: onAllKeys(1, 'between-groups', async ({ keyspace, gathering }, _, reply) =>
    reply.bulk(await randomKey(keyspace, gathering)),
  ),
  dbsize: onAllKeys(1, 'between-groups', async ({ keyspace }, _, reply) =>
    reply.integer(await countKeys(keyspace)),
  ),
  flushdb: flush,
  flushall: flush,
};
