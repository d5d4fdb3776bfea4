// A lane is the commands of a pipeline on one key. One request of it is under way at a time, so
// retries cannot reorder them.
//
// A gateway and a node may both work through a journal's lane. They cut it into the same requests,
// under the same numbers, so each is applied once and both get its answer (rule 11).
import { ShardlabError } from '../../../../proto/base/errors.js';
import type { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import { type Tuner, tunable } from '../../../../proto/host/tunable.js';
import { type Ask, hasCode, partitionOfKey, sideBySide } from './ask.js';
import { grows, type KeyCall, writes } from './key-commands.js';
import { PIPELINE_COMMANDS } from './limits.js';
import { bytesOfWords } from './words.js';

const REQUEST_BYTES = 128 * 1024;
const requestBytes = tunable('redis request', REQUEST_BYTES);

export interface JournalLane {
  readonly key: Buffer;
  /** The last of them writes. */
  readonly commands: readonly KeyCall[];
}

export type JournalName = Readonly<Pick<redisWire.Mark, 'gateway' | 'home' | 'journal'>>;

/** A journal that is stored. */
export interface Journal {
  readonly lanes: readonly JournalLane[];
  readonly mark: JournalName;
  readonly resp3: boolean;
}

/** The commands from `from` on that one request takes. All write, or none does. */
export function nextRequest(host: Tuner, lane: readonly KeyCall[], from: number): KeyCall[] {
  return cutAt(lane, from, requestBytes(host), false);
}

function cutAt(
  lane: readonly KeyCall[],
  from: number,
  mostBytes: number,
  mixes: boolean,
): KeyCall[] {
  const first = lane[from];
  let bytes = bytesOfWords(first.words);
  let end = from + 1;
  for (; end < Math.min(lane.length, from + PIPELINE_COMMANDS); end++) {
    const next = lane[end];
    bytes += bytesOfWords(next.words);
    const isAlike = grows(next) === grows(first) && (mixes || writes(next) === writes(first));
    if (bytes > mostBytes || !isAlike) break;
  }
  return lane.slice(from, end);
}

/** The request that goes on with a lane. It is `large` only after one that ran nothing. */
export function journalRequest(
  { lanes, mark, resp3 }: Journal,
  lane: number,
  from: number,
  large: boolean,
): redisWire.Request.$Properties & { commands: KeyCall[] } {
  const { key } = lanes[lane];
  const commands = cutAt(lanes[lane].commands, from, REQUEST_BYTES, true);
  const number = 2 * (lane * PIPELINE_COMMANDS + from) + Number(large);
  return { key, commands, writes: true, resp3, large, gateway: mark.gateway, under: mark, number };
}

/** The partition has refused the request for good, whoever else may send it. */
export function isRefusal(error: unknown): boolean {
  return (
    error instanceof ShardlabError && (error.badInput || hasCode(error, 'MEMORY_FULL', 'DISK_FULL'))
  );
}

/** Applies whatever of a journal is not applied yet. */
export function finishLanes(ask: Ask, partitions: number, journal: Journal): Promise<void> {
  return sideBySide([...journal.lanes.entries()], async ([lane, { key, commands }]) => {
    for (let [from, large] = [0, false]; from < commands.length; ) {
      const request = journalRequest(journal, lane, from, large);
      let done = request.commands.length;
      try {
        done = (await ask(partitionOfKey(key, partitions), request)).replies.length;
      } catch (error) {
        if (hasCode(error, 'PARTITION_LOST', 'STALE_REQUEST')) return;
        if (!isRefusal(error)) throw error;
      }
      from += done;
      large = done === 0;
    }
  });
}
