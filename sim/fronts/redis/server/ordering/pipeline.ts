import type { KeyCall } from '../../wire/key-commands.js';
import { PIPELINE_COMMANDS, SMALL_REPLY_BYTES } from '../../wire/limits.js';
import { bytesOfWords } from '../../wire/words.js';
import type { Keyspace } from '../keyspace.js';
import { Group, type GroupOwner } from './group.js';
import { type Entry, nextGroup, PIPELINE_BYTES } from './grouping.js';

export type PipelineOwner = Omit<GroupOwner, 'holds'>;

/**
 * A connection's commands on single keys. Those that have come together run as one group, side by
 * side, and the next group begins when their replies are handed over.
 */
export class Pipeline {
  private readonly entries: Entry[] = [];
  private readonly owner: GroupOwner;
  private group: Group | undefined;
  /** They change only while the pipeline is empty. */
  private terms: { keyspace: Keyspace; resp3: boolean } | undefined;
  /** The last reply was large, so the next is asked for as one, which saves a trip. */
  private expectsLarge = false;
  requestBytes = 0;
  /** The replies that it holds, and the most that those under way can be. */
  replyBytes = 0;

  constructor(owner: PipelineOwner) {
    this.owner = {
      ...owner,
      holds: (bytes) => {
        this.replyBytes += bytes;
      },
    };
  }

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  get isFull(): boolean {
    return this.entries.length >= PIPELINE_COMMANDS || this.requestBytes >= PIPELINE_BYTES;
  }

  add(keyspace: Keyspace, resp3: boolean, key: Buffer, { name, words }: KeyCall): void {
    const bytes = key.length + bytesOfWords(words);
    if (this.isEmpty) this.terms = { keyspace, resp3 };
    this.entries.push({ name, words, key, id: key.toString('latin1'), bytes });
    this.requestBytes += bytes;
  }

  /** Hands over the replies that are next in order. */
  collect(take: (reply: Buffer) => void): void {
    const { entries, group } = this;
    if (!group) return;
    let count = 0;
    for (let reply = group.nextReply(); reply; reply = group.nextReply()) {
      this.requestBytes -= entries[count++].bytes;
      this.expectsLarge = reply.length > SMALL_REPLY_BYTES;
      take(reply);
    }
    entries.splice(0, count);
    if (group.isOver) this.group = undefined;
  }

  /** Sends the requests that there is room for. */
  dispatch(): void {
    const { entries, terms } = this;
    if (!terms || entries.length === 0) return;
    this.group ??= new Group(
      this.owner,
      terms,
      nextGroup(entries, terms.keyspace.journals.isShared),
    );
    this.group.dispatch(this.expectsLarge);
  }

  /** Drops all but the requests under way, and the writes that a journal promises. */
  close(): void {
    this.entries.length = 0;
    this.requestBytes = 0;
    this.group?.close();
  }
}
