import { ShardlabError } from '../../../../../proto/base/errors.js';
import { sideBySide } from '../../wire/ask.js';
import { type KeyCall, writes } from '../../wire/key-commands.js';
import { nextRequest } from '../../wire/lanes.js';
import {
  MAX_GATHERED_BYTES,
  MAX_REPLY_BYTES,
  PIPELINE_COMMANDS,
  SMALL_REPLY_BYTES,
} from '../../wire/limits.js';
import { RedisError } from '../../wire/words.js';
import { type Gathering, tooLarge } from '../gathering.js';
import type { Keyspace } from '../keyspace.js';

const MINUS = '-'.charCodeAt(0);

export interface Call extends KeyCall {
  readonly key: Buffer;
}

/** Throws an error reply. */
export function checked(reply: Buffer): Buffer {
  if (reply[0] === MINUS) throw new RedisError(reply.toString('latin1', 1, reply.length - 2));
  return reply;
}

/** How the gateway's own commands run commands on single keys, within their connection's budget. */
export class KeyCalls {
  readonly gathering: Gathering;
  private readonly keyspace: Keyspace;
  private readonly resp3: boolean;

  constructor(
    session: { keyspace: Keyspace; gathering: Gathering; resp3: boolean },
    private readonly keys: Pick<Keyspace, 'run'>,
  ) {
    this.gathering = session.gathering;
    this.keyspace = session.keyspace;
    this.resp3 = session.resp3;
  }

  /** Its reply in RESP2. Throws an error reply. */
  async one(key: Buffer, name: string, words: Buffer[] = []): Promise<Buffer> {
    const replies: Buffer[] = [];
    await this.each([{ key, name, words }], (reply) => replies.push(reply), false);
    return checked(replies[0]);
  }

  async integer(key: Buffer, name: string, words: Buffer[] = []): Promise<number> {
    return Number((await this.one(key, name, words)).toString('latin1', 1));
  }

  async type(key: Buffer): Promise<string> {
    return (await this.one(key, 'type')).toString('latin1', 1).trimEnd();
  }

  /** A write that follows another of its command. Its refusal takes back the whole transaction. */
  async must(key: Buffer, name: string, words: Buffer[] = []): Promise<void> {
    await this.one(key, name, words).catch((error) => {
      throw error instanceof RedisError
        ? new ShardlabError('PARAMETER', error.message.replace(/^ERR /, ''))
        : error;
    });
  }

  /** Runs them side by side, in order on each key, and hands over the replies in order. */
  async each(
    calls: readonly Call[],
    take: (reply: Buffer) => void,
    resp3 = this.resp3,
  ): Promise<void> {
    for (let first = 0; first < calls.length; ) {
      const wanted = Math.min(PIPELINE_COMMANDS, calls.length - first);
      const count = await this.gathering.reserveUpTo(wanted, SMALL_REPLY_BYTES);
      for (const reply of await this.together(calls.slice(first, first + count), resp3))
        take(reply);
      first += count;
    }
  }

  /**
   * The sum of the replies of commands that give a number or a word, in any order of their keys. A
   * key that is too long is refused before any other has changed.
   */
  async sum(calls: readonly Call[]): Promise<number> {
    const sorted = await this.keyspace.byPartition(calls);
    let sum = 0;
    for (let first = 0; first < sorted.length; first += PIPELINE_COMMANDS)
      for (const reply of await this.together(
        sorted.slice(first, first + PIPELINE_COMMANDS),
        false,
      ))
        sum += Number(checked(reply).toString('latin1', 1)) || 0;
    return sum;
  }

  private async together(calls: readonly Call[], resp3: boolean): Promise<Buffer[]> {
    const lanes = new Map<string, Call[]>();
    for (const call of calls) {
      const id = call.key.toString('latin1');
      if (!lanes.get(id)?.push(call)) lanes.set(id, [call]);
    }
    const replies = new Map<Call, Buffer>();
    let bytes = 0;
    /** Until the lane is empty, or its next reply is large. */
    const advance = async (lane: Call[], isLarge = false): Promise<void> => {
      for (let large = isLarge; lane.length > 0; large = false) {
        const commands = nextRequest(this.keyspace.host, lane, 0);
        const answer = await this.keys.run({
          key: lane[0].key,
          commands,
          writes: writes(lane[0]),
          resp3,
          large,
        });
        if (answer.replies.length === 0) return;
        for (const reply of answer.replies) {
          replies.set(lane.shift() as Call, reply);
          bytes += reply.length;
        }
      }
    };
    await sideBySide([...lanes.values()], (lane) => advance(lane));
    for (const lane of lanes.values()) {
      while (lane.length > 0) {
        if (bytes > MAX_GATHERED_BYTES) throw tooLarge('Ask for less at once');
        await this.gathering.reserve(MAX_REPLY_BYTES, bytes);
        await advance(lane, true);
      }
    }
    return calls.map((call) => replies.get(call) as Buffer);
  }
}
