import { DIGEST_BYTES, NO_SET, partitionOf } from '../../../../proto/encoding/keys.js';
import { targetOf } from '../node/sets.js';
import { encodeMessage, FIELD, FLAG, type Message, RESULT_AT } from '../wire/messages.js';
import { ASK, nodeRequest } from '../wire/node-requests.js';
import { badRequest, RESULT, Refusal } from '../wire/results.js';
import { type Exchange, HOLD_MS } from './exchange.js';
import { checkServed } from './served-sets.js';

/** A largest record, twice over for what its numbers grow by on the wire. */
const MAX_REQUEST_BYTES = 16 * 1024 * 1024;

/** Takes a message to the primary of its record, as a real node's proxy does, and gives the reply. */
export async function answerRecord(
  exchange: Exchange,
  message: Message,
  encoded = encodeMessage(message),
): Promise<Buffer> {
  const { client, map, faults, signal } = exchange;
  try {
    const digest = message.fields.get(FIELD.DIGEST);
    if (digest?.length !== DIGEST_BYTES) throw badRequest('A digest has 20 bytes.');
    if (encoded.length > MAX_REQUEST_BYTES)
      throw new Refusal(RESULT.TOO_BIG, 'The request is too large.');
    const { namespace, set } = targetOf(message);
    checkServed(exchange, { namespace, set: set || NO_SET });
    const writes = (message.flags & FLAG.WRITE) !== 0;
    if (writes && faults.refusesWrite(digest)) return encodeMessage({ result: RESULT.OVERLOAD });
    if (writes && faults.doubtsWrite('unapplied', digest))
      return encodeMessage({ result: RESULT.TIMEOUT });
    const partition = partitionOf(digest, map.partitions);
    const options = { timeout: Math.min(message.timeoutMs || HOLD_MS, HOLD_MS), signal };
    const { row } = await client.routing.route(
      nodeRequest(partition, ASK.RECORD, [encoded], writes),
      options,
    );
    const succeeded = row[RESULT_AT] === RESULT.OK;
    const isFound = succeeded || row[RESULT_AT] === RESULT.FILTERED_OUT;
    if (!writes && isFound && message.ttl >= 1 && message.ttl <= 100) {
      // The read has its answer, whatever becomes of this.
      await client.routing
        .route(nodeRequest(partition, ASK.RENEWAL, [encoded], true), options)
        .catch(exchange.resultOf);
    }
    if (succeeded) exchange.served({ set: `${namespace}.${set || NO_SET}`, records: 1, writes });
    if (succeeded) exchange.sets.note(namespace, set || NO_SET);
    const isInDoubt = writes && succeeded && faults.doubtsWrite('applied', digest);
    return isInDoubt ? encodeMessage({ result: RESULT.TIMEOUT }) : row;
  } catch (error) {
    return encodeMessage({ result: exchange.resultOf(error) });
  }
}
