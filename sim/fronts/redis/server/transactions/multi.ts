// MULTI, EXEC, DISCARD and WATCH.
import { sideBySide } from '../../wire/ask.js';
import { writes } from '../../wire/key-commands.js';
import { Reply } from '../../wire/reply.js';
import { bytesOfWords, CannotRun, RedisError } from '../../wire/words.js';
import { type Call, KeyCalls } from '../commands/key-calls.js';
import { errorReply } from '../error-reply.js';
import { lookAt } from '../keyspace.js';
import { intentOf } from '../ordering/key-locks.js';
import type { GatewayCommand, Session } from '../session.js';
import { atomically } from './atomically.js';
import { checkTransactionBytes, Queue, type Queued } from './queue.js';
import type { Attempt } from './transaction.js';

const ADVICE = 'Split the transaction';

class WatchedKeyChanged extends Error {}

async function exec(session: Session, { items, length }: Queue): Promise<Buffer | Reply> {
  const { keyspace, gathering, watch, resp3 } = session;
  const watched = [...watch.keys.values()];
  const keys = watched.map(({ key }) => key);
  let isWriting = false;
  for (const item of items) {
    if (typeof item === 'function') continue;
    const isRun = Array.isArray(item);
    for (const key of isRun ? item.map(({ key }) => key) : item.command.keys(item.words))
      keys.push(key);
    isWriting ||= isRun ? item.some(writes) : item.command.writes;
  }
  const run = async (attempt: Attempt): Promise<void> => {
    if (watch.isTouched) throw new WatchedKeyChanged();
    await sideBySide(watched, async ({ key, version }) => {
      const answer = await attempt.run({ ...lookAt(key), versioned: true });
      if (answer.version !== version) throw new WatchedKeyChanged();
    });
    gathering.end();
    const calls = new KeyCalls(session, attempt);
    for (const item of items) {
      if (Array.isArray(item)) await calls.each(item, (reply) => gathering.add(reply, ADVICE));
      else await runAlone(session, calls, item);
    }
  };
  try {
    await atomically(keyspace, { keys, writes: isWriting }, run);
  } catch (error) {
    if (error instanceof WatchedKeyChanged) return new Reply(resp3).array(undefined);
    throw error;
  }
  return gathering.after(new Reply().array(length));
}

/** As in Redis, its error is its reply, and the other commands still run. */
async function runAlone(
  { gathering, resp3 }: Session,
  calls: KeyCalls,
  item: Exclude<Queued, Call[]>,
): Promise<void> {
  const before = gathering.length;
  let reply: Buffer | undefined;
  try {
    reply = (
      typeof item === 'function'
        ? item()
        : await item.command.run(calls, item.words, new Reply(resp3))
    )?.bytes;
  } catch (error) {
    if (!(error instanceof RedisError) || error instanceof CannotRun) throw error;
    gathering.rewind(before);
    reply = errorReply(error);
  }
  gathering.letGo();
  if (reply) gathering.add(reply, ADVICE);
}

export const TRANSACTION_COMMANDS: Record<string, GatewayCommand> = {
  multi: {
    arity: 1,
    inMulti: 'runs',
    run(session, _, reply) {
      if (session.queue) return reply.error('ERR MULTI calls can not be nested');
      session.queue = new Queue();
      return reply.status('OK');
    },
  },
  exec: {
    arity: -1,
    open: true,
    inMulti: 'runs',
    run(session, words, reply) {
      const { queue } = session;
      if (!queue && words.length === 0) throw new RedisError('ERR EXEC without MULTI');
      if (queue?.isDoomed === false && words.length === 0)
        return exec(session, queue).finally(() => session.endTransaction());
      session.endTransaction();
      const why =
        words.length > 0 ? ": wrong number of arguments for 'exec' command" : ' previous errors.';
      return reply.error(`EXECABORT Transaction discarded because of${why}`);
    },
  },
  discard: {
    arity: 1,
    open: true,
    inMulti: 'runs',
    run(session, _, reply) {
      if (!session.queue) throw new RedisError('ERR DISCARD without MULTI');
      session.endTransaction();
      return reply.status('OK');
    },
  },
  watch: {
    arity: -2,
    inMulti: 'runs',
    run({ queue, watch, keyspace }, keys, reply) {
      if (queue) return reply.error('ERR WATCH inside MULTI is not allowed');
      const read = async (): Promise<Reply> => {
        checkTransactionBytes(watch.bytes + 2 * bytesOfWords(keys));
        await sideBySide(watch.add(keys), async (watched) => {
          watched.version = (
            await keyspace.run({ ...lookAt(watched.key), versioned: true })
          ).version;
        });
        return reply.status('OK');
      };
      return keyspace.locks.holding(intentOf(keys, false), read).catch((error) => {
        // A client that has sent EXEC already must not have it run unguarded.
        watch.isTouched = true;
        throw error;
      });
    },
  },
  unwatch: {
    arity: 1,
    inMulti: 'queues',
    run({ queue, watch }, _, reply) {
      if (!queue) watch.clear();
      return reply.status('OK');
    },
  },
};
