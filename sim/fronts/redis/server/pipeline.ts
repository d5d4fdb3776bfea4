import { type Tuner, tunable } from '../../../../proto/host/tunable.js';
import { KEY_COMMANDS } from '../wire/key-commands.js';
import { MAX_REPLY_BYTES, PIPELINE_COMMANDS, SMALL_REPLY_BYTES } from '../wire/limits.js';
import { bytesOfWords } from './command-reader.js';
import { errorReply } from './error-reply.js';
import type { KeyCommand, Keyspace } from './keyspace.js';

const PIPELINE_BYTES = 4 * 1024 * 1024;
const requestBytes = tunable('redis request', 128 * 1024);

interface Entry extends KeyCommand {
  readonly bytes: number;
  reply?: Buffer;
}

/** The commands on one key. One request at a time is under way, so retries cannot reorder them. */
interface Lane {
  readonly id: string;
  readonly key: Buffer;
  readonly keyspace: Keyspace;
  readonly resp3: boolean;
  readonly waiting: Entry[];
  /** Its next reply is large, and waits until its command is the oldest. */
  isLarge: boolean;
}

export interface PipelineOwner {
  /** The client has room for a large reply. */
  hasRoom(): boolean;
  /** The gateway has room for this many more bytes of replies, which the pipeline then holds. */
  reserve(bytes: number, isOldest: boolean): boolean;
  /** Some command has ended. */
  advanced(): void;
  crash(error: unknown): void;
}

/** A connection's commands on single keys. Different keys go side by side, and replies keep their order. */
export class Pipeline {
  private readonly entries: Entry[] = [];
  private readonly lanes = new Map<string, Lane>();
  /** The lanes that have no request under way, by their next commands. */
  private readonly idle = new Map<Entry, Lane>();
  /** The last reply was large, so the next is asked for as one, which saves a trip. */
  private expectsLarge = false;
  requestBytes = 0;
  /** The replies that it holds, and the most that those under way can be. */
  replyBytes = 0;

  constructor(private readonly owner: PipelineOwner) {}

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  get isFull(): boolean {
    return this.entries.length >= PIPELINE_COMMANDS || this.requestBytes >= PIPELINE_BYTES;
  }

  add(keyspace: Keyspace, resp3: boolean, key: Buffer, command: KeyCommand): void {
    const entry = { ...command, bytes: key.length + bytesOfWords(command.words) };
    const id = key.toString('latin1');
    this.entries.push(entry);
    this.requestBytes += entry.bytes;
    if (this.lanes.get(id)?.waiting.push(entry)) return;
    const lane = { id, key, keyspace, resp3, waiting: [entry], isLarge: false };
    this.lanes.set(id, lane);
    this.idle.set(entry, lane);
  }

  /** Hands over the replies that are next in order. */
  collect(take: (reply: Buffer) => void): void {
    const { entries } = this;
    for (; entries[0]?.reply; entries.shift()) {
      const { bytes, reply } = entries[0];
      this.requestBytes -= bytes;
      this.replyBytes -= reply.length;
      this.expectsLarge = reply.length > SMALL_REPLY_BYTES;
      take(reply);
    }
  }

  /** Sends the requests that there is room for. */
  dispatch(): void {
    const { idle, owner } = this;
    const oldest = idle.get(this.entries[0]);
    if (oldest) {
      const large = (oldest.isLarge || this.expectsLarge) && owner.hasRoom();
      if (!(large && this.start(oldest, true)) && !oldest.isLarge) this.start(oldest, false);
    }
    for (const lane of idle.values()) if (!lane.isLarge && !this.start(lane, false)) return;
  }

  /** Drops all but the requests under way. */
  close(): void {
    for (const { bytes, reply } of this.entries.splice(0)) {
      this.requestBytes -= bytes;
      this.replyBytes -= reply?.length ?? 0;
    }
    for (const { waiting } of this.lanes.values()) waiting.length = 0;
    this.idle.clear();
  }

  private start(lane: Lane, large: boolean): boolean {
    const { owner } = this;
    const [first] = lane.waiting;
    const commands = nextRequest(lane.keyspace.host, lane.waiting);
    // A node stops at the reply that takes their sum past the small limit.
    const most = large ? MAX_REPLY_BYTES : SMALL_REPLY_BYTES * Math.min(commands.length, 2);
    if (!owner.reserve(most, first === this.entries[0])) return false;
    this.replyBytes += most;
    this.idle.delete(first);
    lane.keyspace
      .run(lane.key, commands, { resp3: lane.resp3, large })
      .catch((error) => new Array<Buffer>(commands.length).fill(errorReply(error)))
      .then((replies) => {
        this.replyBytes -= most;
        this.answered(lane, replies);
      })
      .catch((error) => owner.crash(error));
    return true;
  }

  private answered(lane: Lane, replies: Buffer[]): void {
    const { waiting } = lane;
    for (const [i, entry] of waiting.splice(0, replies.length).entries()) {
      entry.reply = replies[i];
      this.replyBytes += replies[i].length;
    }
    lane.isLarge = replies.length === 0;
    if (waiting.length === 0) this.lanes.delete(lane.id);
    else this.idle.set(waiting[0], lane);
    this.owner.advanced();
  }
}

/** The first few commands that a node admits or refuses alike. */
function nextRequest(host: Tuner, waiting: readonly Entry[]): Entry[] {
  const first = KEY_COMMANDS.get(waiting[0].name);
  let { bytes } = waiting[0];
  let count = 1;
  for (; count < waiting.length; count++) {
    const next = KEY_COMMANDS.get(waiting[count].name);
    bytes += waiting[count].bytes;
    if (
      bytes > requestBytes(host) ||
      next?.writes !== first?.writes ||
      next?.grows !== first?.grows
    )
      break;
  }
  return waiting.slice(0, count);
}
