import { ShardlabError } from '../../../../proto/base/errors.js';
import { wire } from '../../../../proto/base/wire.js';
import { partitionOf, REDIS_NAMESPACE } from '../../../../proto/encoding/keys.js';
import type { Host } from '../../../../proto/host/host.js';
import type { Served } from '../../../../proto/host/served.js';
import { type Duration, sleep } from '../../../../proto/host/time.js';
import { KEY_COMMANDS } from '../../../../proto/redis/key-commands.js';
import {
  MEMBERS_DEFINITION,
  REDIS_KEYS,
  REDIS_MEMBERS,
  storedForm,
} from '../../../../proto/redis/layout.js';
import type { Client } from '../../../client/client.js';
import { ReadAhead } from './read-ahead.js';
import type { WriteClock } from './write-clock.js';

/** How long a command is retried, and how long it waits for its user's quota. */
export const COMMAND_TIMEOUT_MS = 30_000;
const QUOTA_RETRY_MS = 50;
const COMMAND_BYTES = 16;
const DENSITY_WEIGHT = 0.1;
const MIN_DENSITY = 0.01;
const KEYS_SET = String(REDIS_KEYS);

export type OnAnswer = (served: Pick<Served, 'set' | 'records'>) => void;

/** A command on one key. `words` are those that follow the key. */
export interface KeyCommand {
  readonly name: string;
  readonly words: Buffer[];
}

/** Gives the members' set its sort key, unless it has it. That needs the role admin. */
export async function prepareKeyspace({ admin }: Client, timeout?: Duration): Promise<void> {
  const set = String(REDIS_MEMBERS);
  if (!(await admin.catalog.describeSet(set)))
    await admin.catalog.createSet(set, MEMBERS_DEFINITION, { timeout });
}

export function bytesOfCommand({ words }: KeyCommand): number {
  return words.reduce((sum, word) => sum + word.length + COMMAND_BYTES, COMMAND_BYTES);
}

/** Throws if the key is too long. */
export function partitionOfKey(key: Buffer, partitions: number): number {
  return partitionOf(REDIS_KEYS.digest(storedForm(key)), partitions);
}

/** The cluster's Redis keys, as one user reaches them. */
export class Keyspace {
  /** About how many keys a partition has. It only says how many partitions a page asks at once. */
  density = Infinity;
  /** About how long a key is in a reply. It only says how many keys a page asks for at once. */
  keyBytes = 32;
  readonly readAhead: ReadAhead;

  constructor(
    readonly host: Host,
    readonly client: Client,
    readonly writes: WriteClock,
    private readonly onAnswer?: OnAnswer,
  ) {
    this.readAhead = new ReadAhead(host, writes);
  }

  sawPartition(keys: number): void {
    const before = this.density === Infinity ? keys : this.density;
    this.density = Math.max(before + DENSITY_WEIGHT * (keys - before), MIN_DENSITY);
  }

  /** The replies to the first of these commands, which are all of a kind. With `large` there is one at least. */
  async run(
    key: Buffer,
    commands: KeyCommand[],
    { resp3, large }: { resp3: boolean; large: boolean },
  ): Promise<Buffer[]> {
    const partition = partitionOfKey(key, await this.client.partitions());
    const writes = KEY_COMMANDS.get(commands[0].name)?.writes;
    const bytes = commands.reduce((sum, command) => sum + bytesOfCommand(command), key.length);
    try {
      return (await this.ask(partition, { key, commands, writes, resp3, large }, bytes)).replies;
    } finally {
      if (writes) this.writes.ended(partition);
    }
  }

  async flush(): Promise<void> {
    try {
      await this.client.admin.catalog.truncate({ namespace: REDIS_NAMESPACE });
    } finally {
      this.writes.ended();
    }
  }

  /** Redis clients do not expect a quota, so they are slowed to it. */
  async ask(
    partition: number,
    redis: wire.RedisRequest.$Properties,
    payloadBytes = 0,
  ): Promise<wire.RedisAnswer> {
    const { host, client } = this;
    const deadline = host.elapsed() + COMMAND_TIMEOUT_MS;
    for (; ; await sleep(host, QUOTA_RETRY_MS)) {
      try {
        const { row } = await client.route({ partition, redis, payloadBytes });
        // A small part of a node's message would keep all of it in memory.
        const isPart = row.buffer.byteLength > 2 * row.length + Buffer.poolSize;
        const answer = wire.RedisAnswer.decode(isPart ? Buffer.from(row) : row);
        this.onAnswer?.({ set: KEYS_SET, records: answer.found + answer.replies.length });
        return answer;
      } catch (error) {
        const isOverQuota = error instanceof ShardlabError && error.code === 'QUOTA_EXCEEDED';
        if (!isOverQuota || host.elapsed() >= deadline) throw error;
      }
    }
  }
}
