// DEL and UNLINK of several keys. No node refuses a deletion, so a journal keeps them whole, with one
// write for each key where a transaction takes two.
import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { hasCode, leaveToOthers, sideBySide } from '../../wire/ask.js';
import { type Journal, journalRequest } from '../../wire/lanes.js';
import { bytesOfWords } from '../../wire/words.js';
import { inDoubt, type Keyspace } from '../keyspace.js';
import { PIPELINE_BYTES } from './grouping.js';
import { intentOf } from './key-locks.js';

const DELETE = [{ name: 'del', words: [] }];

/** Resolves to how many there were. Undefined if no journal can be had, and nothing is deleted. */
export async function deleteKeys(keyspace: Keyspace, keys: Buffer[]): Promise<number | undefined> {
  if (bytesOfWords(keys) > PIPELINE_BYTES) return undefined;
  const { ask, client, journals, locks } = keyspace;
  const distinct = new Map(keys.map((key) => [key.toString('latin1'), { key, commands: DELETE }]));
  const lanes = await keyspace.byPartition([...distinct.values()]);
  return locks.holding(intentOf(keys, true), async () => {
    const journal = await journals
      .store(ask, await client.routing.partitions(), lanes, false)
      .catch((error) => {
        if (hasCode(error, 'IN_DOUBT', 'ROLE_VIOLATION')) throw error;
        return leaveToOthers(error);
      });
    return journal ? apply(keyspace, journal) : undefined;
  });
}

async function apply(keyspace: Keyspace, journal: Journal): Promise<number> {
  const { ask, journals } = keyspace;
  const marked: redisWire.Answer[] = [];
  let deleted = 0;
  try {
    await sideBySide([...journal.lanes.entries()], async ([lane, { key }]) => {
      const answer = await keyspace.send(key, journalRequest(journal, lane, 0, false));
      deleted += Number(answer.replies[0].toString('latin1', 1));
      if (answer.marks.length > 0) marked.push(answer);
    });
  } catch (error) {
    journals.abandon(journal.mark.gateway);
    throw inDoubt(error);
  }
  journals.delete(ask, journal);
  // Only now, or two gateways would each wait for the other's journal.
  await sideBySide(marked, (answer) => keyspace.awaitOthers(answer, true));
  return deleted;
}
