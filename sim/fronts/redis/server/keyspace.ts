import type { wire } from '../../../../proto/base/wire.js';
import type { Host } from '../../../../proto/host/host.js';
import type { Served } from '../../../../proto/host/served.js';
import type { Duration } from '../../../../proto/host/time.js';
import type { Client } from '../../../client/client.js';
import { MEMBERS_DEFINITION, REDIS_KEYS, REDIS_MEMBERS, REDIS_NAMESPACE } from '../layout.js';
import { ask, partitionOfKey } from '../wire/ask.js';
import { KEY_COMMANDS } from '../wire/key-commands.js';
import { ReadAhead } from './read-ahead.js';
import type { WriteClock } from './write-clock.js';

/** How long a command is retried, and how long it waits for its user's quota. */
export const COMMAND_TIMEOUT_MS = 30_000;
const DENSITY_WEIGHT = 0.1;
const MIN_DENSITY = 0.01;
const KEYS_SET = String(REDIS_KEYS);

export type OnAnswer = (served: Pick<Served, 'set' | 'records' | 'writes'>) => void;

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
    try {
      return (await this.ask(partition, { key, commands, writes, resp3, large })).replies;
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

  async ask(partition: number, request: wire.RedisRequest.$Properties): Promise<wire.RedisAnswer> {
    const { host: clock, client } = this;
    const answer = await ask({ client, clock }, partition, request, {
      quotaMs: COMMAND_TIMEOUT_MS,
    });
    // A page may be read ahead, so it counts only once it goes into a reply.
    if (!request.page) this.served(answer.found + answer.replies.length, !!request.writes);
    return answer;
  }

  served(records: number, writes = false): void {
    if (records > 0) this.onAnswer?.({ set: KEYS_SET, records, writes });
  }
}
