import { DIGEST_BYTES, NO_SET, partitionOf } from '../../../../proto/encoding/keys.js';
import { findSet } from '../../../../proto/model/set-definitions.js';
import { type Target, targetOf } from '../node/sets.js';
import { encodeMessage, FIELD, FLAG, type Message, RESULT_AT } from '../wire/messages.js';
import { ASK, nodeRequest } from '../wire/node-requests.js';
import { badRequest, RESULT, Refusal, unsupported } from '../wire/results.js';
import type { Exchange, Server } from './exchange.js';

/** How long a request is held through a failover if its client sets no timeout. */
export const HOLD_MS = 10_000;
/** A largest record, twice over for what its numbers grow by on the wire. */
const MAX_REQUEST_BYTES = 16 * 1024 * 1024;

/** Takes a message to the primary of its record, as a real node's proxy does, and gives the reply. */
export async function answerRecord(
  exchange: Exchange,
  message: Message,
  encoded = encodeMessage(message),
): Promise<Buffer> {
  const { client, map, mischief, signal } = exchange;
  try {
    const digest = message.fields.get(FIELD.DIGEST);
    if (digest?.length !== DIGEST_BYTES) throw badRequest('A digest has 20 bytes.');
    if (encoded.length > MAX_REQUEST_BYTES)
      throw new Refusal(RESULT.TOO_BIG, 'The request is too large.');
    const { namespace, set } = targetOf(message);
    checkUnsorted(exchange, { namespace, set: set || NO_SET });
    const writes = (message.flags & FLAG.WRITE) !== 0;
    if (writes && mischief.hitsWrite('overloaded', digest))
      return encodeMessage({ result: RESULT.OVERLOAD });
    const partition = partitionOf(digest, map.partitions);
    const options = { timeout: Math.min(message.timeoutMs || HOLD_MS, HOLD_MS), signal };
    const { row } = await client.route(
      nodeRequest(partition, ASK.RECORD, [encoded], writes),
      options,
    );
    const succeeded = row[RESULT_AT] === RESULT.OK;
    if (!writes && succeeded && message.ttl >= 1 && message.ttl <= 100) {
      // The read has succeeded, whatever becomes of this.
      await client
        .route(nodeRequest(partition, ASK.RENEWAL, [encoded], true), options)
        .catch(exchange.resultOf);
    }
    if (succeeded) exchange.served({ set: `${namespace}.${set || NO_SET}`, records: 1, writes });
    const isInDoubt = writes && succeeded && mischief.hitsWrite('writes-in-doubt', digest);
    return isInDoubt ? encodeMessage({ result: RESULT.TIMEOUT }) : row;
  } catch (error) {
    return encodeMessage({ result: exchange.resultOf(error) });
  }
}

/** A digest names several records of a set with a sort key. Leaving those out would lose them silently. */
export function checkUnsorted({ map }: Server, { namespace, set }: Target): void {
  const { sets } = map.catalog;
  const sorted =
    set === ''
      ? sets.find((each) => each.namespace === namespace)
      : findSet(sets, { namespace, set });
  if (sorted)
    throw unsupported(
      `way to show ${namespace}.${sorted.set}, which has a sort key, to Aerospike's clients`,
    );
}
