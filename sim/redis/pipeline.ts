import { KEY_COMMANDS } from '../../proto/redis/key-commands.js';
import { PIPELINE_COMMANDS } from '../../proto/redis/limits.js';
import { errorReply } from './error-reply.js';
import { bytesOfCommand, type KeyCommand, type Keyspace } from './keyspace.js';

const PIPELINE_BYTES = 4 * 1024 * 1024;
const REQUEST_BYTES = 64 * 1024;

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
}

export interface PipelineOwner {
  /** The client has room for a large reply. */
  hasRoom(): boolean;
  /** Some command has ended. */
  advanced(): void;
  crash(error: unknown): void;
}

/** A connection's commands on single keys. Different keys go side by side, and replies keep their order. */
export class Pipeline {
  private readonly entries: Entry[] = [];
  private readonly lanes = new Map<string, Lane>();
  /** Lanes whose next reply is large, by its command. Each waits until that is the oldest. */
  private readonly parked = new Map<Entry, Lane>();
  private bytes = 0;

  constructor(private readonly owner: PipelineOwner) {}

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  get isFull(): boolean {
    return this.entries.length >= PIPELINE_COMMANDS || this.bytes >= PIPELINE_BYTES;
  }

  add(keyspace: Keyspace, resp3: boolean, key: Buffer, command: KeyCommand): void {
    const entry = { ...command, bytes: key.length + bytesOfCommand(command) };
    const id = key.toString('latin1');
    this.entries.push(entry);
    this.bytes += entry.bytes;
    if (this.lanes.get(id)?.waiting.push(entry)) return;
    const lane = { id, key, keyspace, resp3, waiting: [entry] };
    this.lanes.set(id, lane);
    this.start(lane);
  }

  /** Hands over the replies that are next in order. */
  collect(take: (reply: Buffer) => void): void {
    const { entries } = this;
    for (; entries[0]?.reply; entries.shift()) {
      this.bytes -= entries[0].bytes;
      take(entries[0].reply);
    }
    const lane = this.parked.get(entries[0]);
    if (!lane || !this.owner.hasRoom()) return;
    this.parked.delete(entries[0]);
    this.start(lane);
  }

  private start(lane: Lane): void {
    this.drive(lane).catch((error) => this.owner.crash(error));
  }

  private async drive(lane: Lane): Promise<void> {
    const { key, keyspace, resp3, waiting } = lane;
    while (waiting.length > 0) {
      const commands = nextRequest(waiting);
      const large = this.entries[0] === waiting[0] && this.owner.hasRoom();
      const replies = await keyspace.run(key, commands, { resp3, large }).catch((error) => {
        const reply = errorReply(error);
        return commands.map(() => reply);
      });
      for (const [i, entry] of waiting.splice(0, replies.length).entries())
        entry.reply = replies[i];
      if (waiting.length === 0) this.lanes.delete(lane.id);
      if (replies.length === 0) this.parked.set(waiting[0], lane);
      const goesOn = replies.length > 0 && waiting.length > 0;
      this.owner.advanced();
      if (!goesOn) return;
    }
  }
}

/** The first few commands that a node admits or refuses alike. */
function nextRequest(waiting: readonly Entry[]): Entry[] {
  const first = KEY_COMMANDS.get(waiting[0].name);
  let { bytes } = waiting[0];
  let count = 1;
  for (; count < waiting.length; count++) {
    const next = KEY_COMMANDS.get(waiting[count].name);
    bytes += waiting[count].bytes;
    if (bytes > REQUEST_BYTES || next?.writes !== first?.writes || next?.grows !== first?.grows)
      break;
  }
  return waiting.slice(0, count);
}
