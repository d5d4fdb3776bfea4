import { invariant } from '../../../../proto/base/errors.js';
import type { ByteStream } from '../../../../proto/host/byte-stream.js';
import type { NodeHost } from '../../../../proto/host/host.js';
import type { FrontContext } from '../../front.js';
import { encodeMessage, FIELD, FLAG, type Message } from '../wire/messages.js';
import { EXTENSION } from '../wire/node-requests.js';
import { loggingResults } from '../wire/refusal-log.js';
import { RESULT } from '../wire/results.js';
import { ActiveFaults } from './active-faults.js';
import { answerBatch } from './batches.js';
import { Connection, type Handlers } from './connection.js';
import type { Exchange, Server } from './exchange.js';
import { answerInfo } from './info/commands.js';
import { KnownSets } from './known-sets.js';
import { Namespaces } from './namespaces.js';
import { answerRecord } from './records.js';
import { scanRequestOf } from './scan-request.js';
import { Tasks } from './tasks.js';
import { Topology } from './topology.js';

/** Gives what serves each connection to one node. */
export function startListener(context: FrontContext): (stream: ByteStream) => void {
  const { node, served, clientOf } = context;
  invariant(node, 'the front runs on nodes');
  const host = context.host as NodeHost;
  const { map } = node;
  const server: Server = {
    host,
    map,
    served,
    faults: new ActiveFaults(context.faults),
    sets: new KnownSets(),
    resultOf: loggingResults(host),
  };
  const ownEntry = () => map.nodeOf(node.storageId)?.fronts?.[EXTENSION];
  let handlers: Handlers | undefined;

  const begin = (address: string): Handlers => {
    const namespaces = new Namespaces(server);
    const known = {
      namespaces,
      tasks: new Tasks(),
      topology: new Topology(server, namespaces, address),
    };
    const ready = async (exchange: Exchange): Promise<void> => {
      if (map.assignments.length > 0) await exchange.client.routing.partitions();
    };
    return {
      ...server,
      heldBytes: 0,
      clientOf,
      info: (exchange, request) =>
        ready(exchange).then(() => answerInfo({ ...exchange, ...known }, request)),
      message: (exchange, message, encoded) =>
        exchange.client.routing
          .partitions()
          .then(() => answerMessage(exchange, known.tasks, message, encoded)),
    };
  };

  return (stream) => {
    // Until it has joined, a node has no name that would last.
    const address = ownEntry();
    if (address) handlers ??= begin(address);
    if (handlers) new Connection(stream, handlers);
    else stream.reset();
  };
}

async function answerMessage(
  exchange: Exchange,
  tasks: Tasks,
  message: Message,
  encoded: Buffer,
): Promise<void> {
  const isBatch = (message.flags & FLAG.BATCH) !== 0;
  if (!isBatch && message.fields.has(FIELD.DIGEST))
    return exchange.send([await answerRecord(exchange, message, encoded)]);
  let result: number = RESULT.OK;
  try {
    if (isBatch) await answerBatch(exchange, message);
    else if (message.flags & FLAG.WRITE)
      await tasks.startJob(exchange, scanRequestOf(exchange, message));
    else await tasks.scan(exchange, scanRequestOf(exchange, message));
  } catch (error) {
    // To a client, "not found" at the end of a stream is a success. Here it is a missing function.
    result = exchange.resultOf(error);
    if (result === RESULT.NOT_FOUND) result = RESULT.UDF;
  }
  exchange.send([encodeMessage({ flags: FLAG.LAST, result })]);
}
