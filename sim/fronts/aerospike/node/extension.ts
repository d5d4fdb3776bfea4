import type {
  ExtensionRead,
  ExtensionWrite,
  NodeExtension,
} from '../../../../nodes/extensions/extension.js';
import type { Target } from '../../../../nodes/records/writes.js';
import { RECORDS_START } from '../../../../proto/encoding/keys.js';
import type { Store } from '../../../../proto/host/store.js';
import { encodeMessage, parseMessage } from '../wire/messages.js';
import { ASK, encodeSegment, parseSegmentRequest } from '../wire/node-requests.js';
import { loggingResults } from '../wire/refusal-log.js';
import { jobOf } from './job.js';
import { type Query, queryOf } from './query.js';
import { RecordRequest } from './record-request.js';
import { nextSegment } from './segment.js';
import { distinctPrefixes, eachSoundCopy } from './sets.js';

/** A scan sends its query with the request for each segment. */
const KEPT_QUERIES = 16;

/** Answers what the front of any node forwards to a partition's primary. */
export const aerospikeExtension: NodeExtension = (host, services) => {
  const node = { ...services, store: host.store };
  const resultOf = loggingResults(host);
  const queries = new Map<string, Query>();

  const replying = (answer: () => Buffer): Buffer => {
    try {
      return answer();
    } catch (error) {
      return encodeMessage({ result: resultOf(error) });
    }
  };

  /** Or else the reply that refuses it, since a failure would lose Aerospike's result code. */
  const recordRequest = (content: Buffer, target: Target): RecordRequest | Buffer => {
    try {
      return new RecordRequest(parseMessage(content), target, node);
    } catch (error) {
      return encodeMessage({ result: resultOf(error) });
    }
  };

  const knownQuery = (message: Buffer): Query => {
    const identity = message.toString('latin1');
    const query = queries.get(identity) ?? queryOf(parseMessage(Buffer.from(message)));
    if (queries.set(identity, query).size > KEPT_QUERIES) queries.delete([...queries.keys()][0]);
    return query;
  };

  const readSegment = (content: Buffer): ExtensionRead => {
    const request = parseSegmentRequest(content);
    const query = knownQuery(request.query);
    return {
      rowKeys: [],
      run(partition) {
        const segment = nextSegment(partition, query, request, node);
        return { body: encodeSegment(segment), records: segment.examined };
      },
    };
  };

  return {
    read(body, target): ExtensionRead {
      const content = body.subarray(1);
      if (body[0] === ASK.SEGMENT) return readSegment(content);
      if (body[0] === ASK.NAMESPACES)
        return fixed(Buffer.from(namespacesIn(host.store).join('\n')));
      const request = recordRequest(content, target);
      if (!(request instanceof RecordRequest)) return fixed(request);
      return {
        rowKeys: [request.rowKey],
        run: (partition) => ({ body: replying(() => request.read(partition)), records: 1 }),
      };
    },

    write(body, target): ExtensionWrite {
      const request = recordRequest(body.subarray(1), target);
      if (!(request instanceof RecordRequest))
        return { rowKeys: [], grows: false, apply: () => request };
      return {
        rowKeys: [request.rowKey],
        grows: request.grows,
        obstacle: (catalog) => request.obstacle(catalog),
        apply: (partition) =>
          replying(() =>
            body[0] === ASK.RENEWAL ? request.renew(partition) : request.write(partition),
          ),
      };
    },

    job: (body) => jobOf(parseMessage(body)),
  };
};

function fixed(body: Buffer): ExtensionRead {
  return { rowKeys: [], run: () => ({ body, records: 0 }) };
}

function namespacesIn(store: Store): string[] {
  const names = new Set<string>();
  eachSoundCopy(store, (partition) => {
    for (const prefix of distinctPrefixes(store, partition, RECORDS_START, (key) => 2 + key[1]))
      names.add(prefix.toString('utf8', 2));
  });
  return [...names];
}
