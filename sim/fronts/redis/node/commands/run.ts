import type { PartitionCatalog } from '../../../../../nodes/records/partition-catalog.js';
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { badInput, ShardlabError } from '../../../../../proto/base/errors.js';
import { MAX_RECORD_BYTES } from '../../../../../proto/base/limits.js';
import { malformed } from '../../../../../proto/encoding/unpacker.js';
import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import type { NodeHost } from '../../../../../proto/host/host.js';
import { tunable } from '../../../../../proto/host/tunable.js';
import { fitsArity, KEY_COMMANDS, type KeyCommandName } from '../../wire/key-commands.js';
import {
  MAX_FRAME_WORDS,
  MAX_REPLY_BYTES,
  MAX_VALUE_BYTES,
  PIPELINE_COMMANDS,
  SMALL_REPLY_BYTES,
} from '../../wire/limits.js';
import { Reply, ReplyTooLarge } from '../../wire/reply.js';
import { CannotRun, RedisError } from '../../wire/words.js';
import { sumBytes } from '../members.js';
import { type Command, type KeyName, StoredKey } from '../stored-key.js';
import { ANY_TYPE } from './any-type.js';
import { HASHES } from './hashes.js';
import { LISTS } from './lists.js';
import { SETS } from './sets.js';
import { SORTED_SETS } from './sorted-sets.js';
import { STRINGS } from './strings.js';
import { WHOLE_KEYS } from './whole-keys.js';

export const COMMANDS: Record<KeyCommandName, Command> = {
  ...ANY_TYPE,
  ...STRINGS,
  ...HASHES,
  ...SETS,
  ...SORTED_SETS,
  ...LISTS,
  ...WHOLE_KEYS,
};

/** For quotas: how many words name one member, in the commands that name several. */
// biome-ignore format: a table
const WORDS_PER_MEMBER: Partial<Record<string, number>> = {
  hset: 2, hmset: 2, zadd: 2, hdel: 1, sadd: 1, srem: 1, zrem: 1, lpush: 1, rpush: 1, lpushx: 1, rpushx: 1,
};

/** After this much work, the rest of a request's commands are left for the next. */
const runBatchBytes = tunable('redis run', 256 * 1024);
const RUN_MEMBERS = 4096;

const TOO_LARGE = `ERR the reply is larger than ${MAX_REPLY_BYTES} bytes. Scan the key, or ask for a smaller range`;

/** What the commands count against their user's quota of writes. */
export function recordsOf(commands: readonly redisWire.Command[]): number {
  return commands.reduce(
    (sum, { name, words }) =>
      sum + Math.max(1, Math.floor(words.length / (WORDS_PER_MEMBER[name] ?? Infinity))),
    0,
  );
}

export function checkCommands({ commands, writes, stage }: redisWire.Request): void {
  if (commands.length === 0 || commands.length > PIPELINE_COMMANDS) throw malformed();
  for (const { name, words } of commands) {
    const known = KEY_COMMANDS.get(name);
    if (!known || (known.writes && !writes) || !fitsArity(known.arity, words.length + 2))
      throw malformed();
    // A largest member may come back with its score spelt out.
    const mostBytes = stage ? MAX_RECORD_BYTES : MAX_VALUE_BYTES;
    if (words.length > MAX_FRAME_WORDS || sumBytes(words) > mostBytes)
      throw badInput(`A command on one key has at most ${MAX_VALUE_BYTES} bytes. Split it.`);
  }
}

export function runCommands(
  host: NodeHost,
  batch: WriteBatch,
  catalog: PartitionCatalog,
  keyName: KeyName,
  { commands, resp3, large, step }: redisWire.Request,
): { replies: Buffer[]; examined: number } {
  const replies: Buffer[] = [];
  const fullAt = batch.bytes + runBatchBytes(host);
  let [replyBytes, examined] = [0, 0];
  for (const { name, words } of commands) {
    const mayBeLarge = large && replies.length === 0;
    let reply = new Reply(resp3, mayBeLarge ? MAX_REPLY_BYTES : SMALL_REPLY_BYTES);
    const key = new StoredKey(batch, catalog, keyName);
    try {
      COMMANDS[name as KeyCommandName](key, words, reply, () => host.random());
    } catch (error) {
      if (error instanceof ReplyTooLarge && !mayBeLarge) break;
      const text = errorText(error);
      if (step && !isRedisOwn(error)) throw badInput(text.replace(/^ERR /, ''));
      reply = new Reply().error(text);
    }
    replies.push(reply.bytes);
    replyBytes += reply.bytes.length;
    examined += Math.max(1, key.examined);
    if (replyBytes >= SMALL_REPLY_BYTES || batch.bytes >= fullAt || examined >= RUN_MEMBERS) break;
  }
  return { replies, examined };
}

/** Whether Redis gives this error too, and goes on with a transaction after it. */
function isRedisOwn(error: unknown): boolean {
  return error instanceof RedisError && !(error instanceof CannotRun);
}

function errorText(error: unknown): string {
  if (error instanceof ReplyTooLarge) return TOO_LARGE;
  if (error instanceof RedisError) return error.message;
  if (error instanceof ShardlabError) return `ERR ${error.message}`;
  throw error;
}
