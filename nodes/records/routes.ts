import { errorOfFailure, ShardlabError } from '../../proto/base/errors.js';
import { type Method, RECORDS } from '../../proto/base/methods.js';
import { NO_BYTES, wire } from '../../proto/base/wire.js';
import { DEFAULT_NAMESPACE, type Key, partitionOf, SetName } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import {
  keyOfPlain,
  plainRecords,
  sortKeyOfPlain,
  valueOfPlain,
} from '../../proto/encoding/plain-values.js';
import { RecordWriter } from '../../proto/encoding/record-format.js';
import { encodeSortKey } from '../../proto/encoding/sort-keys.js';
import type { Host, Route } from '../../proto/host/host.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { route } from '../../proto/rpc/calls.js';
import { Envelopes } from '../../proto/rpc/envelopes.js';
import { Caller } from './intake.js';
import type { Requests } from './requests.js';
import type { WriteAnswer } from './writes.js';

type Response = wire.Response.$Properties;

/** The library's packed Exchange, and the plain Get, Put and Delete, which take the same path. */
export function recordRoutes(host: Host, map: PartitionMap, requests: Requests): Route[] {
  const locate = (
    request: Pick<wire.GetRequest, 'namespace' | 'set' | 'key'> & { sortKey?: wire.Value | null },
  ): { key: Key; rowKey: Buffer; partition: number } => {
    const set = new SetName(request.namespace || DEFAULT_NAMESPACE, request.set);
    const key = keyOfPlain(request.key);
    const digest = set.digest(key);
    const rowKey = set.rowKey(digest, encodeSortKey(sortKeyOfPlain(request.sortKey)));
    return { key, rowKey, partition: partitionOf(digest, map.partitions) };
  };
  const written = ({ write }: WriteAnswer): wire.WriteResult.$Properties => write ?? {};

  return [
    exchangeRoute(host, map, requests),
    plainRoute(
      requests,
      RECORDS.get,
      (request) => {
        const { rowKey, partition } = locate(request);
        return { partition, get: rowKey };
      },
      ({ row }) => {
        const [record] = plainRecords(row ?? NO_BYTES);
        if (!record) throw new ShardlabError('NOT_FOUND', 'There is no record with this key.');
        return record;
      },
    ),
    plainRoute(
      requests,
      RECORDS.put,
      (request) => {
        const { key, rowKey, partition } = locate(request);
        const bins = Object.fromEntries(
          request.bins.map(({ name, value }) => [name, valueOfPlain(value)]),
        );
        const packer = new Packer();
        new RecordWriter(packer).write(rowKey, NO_BYTES, key, bins);
        const { id, policy } = request;
        return { partition, id, policy, put: packer.view() };
      },
      written,
    ),
    plainRoute(
      requests,
      RECORDS.delete,
      (request) => {
        const { rowKey, partition } = locate(request);
        const { id, policy } = request;
        return { partition, id, policy, remove: rowKey };
      },
      written,
    ),
  ];
}

function exchangeRoute(host: Host, map: PartitionMap, requests: Requests): Route {
  const { intake } = requests;
  return route(RECORDS.exchange, (call) => {
    const caller = new Caller(call);
    const answers = new Envelopes<Response>(host, (responses, bytes) => {
      call.send({ responses });
      intake.sent(caller, bytes);
    });
    call.listen({
      message: (envelope) => {
        if (envelope.clusterId !== map.clusterId) {
          call.close(otherCluster(host));
          intake.left(caller);
          return;
        }
        for (const request of envelope.requests) {
          const { tag } = request;
          const respond = ({ failure, write, row, lateAtMs }: WriteAnswer): void =>
            answers.add({ tag, failure, write, row, lateAtMs }, row?.length);
          requests.handle(request, call.user, { caller, respond });
        }
      },
      close: () => intake.left(caller),
      drain: () => intake.drained(caller),
    });
  });
}

/** One request and one answer. The call stays open until that is taken, so that it is counted. */
function plainRoute<Request, Sent>(
  requests: Requests,
  method: Method<Request, unknown, never, Sent>,
  requestOf: (plain: Request) => wire.Request.$Properties,
  plainOf: (answer: WriteAnswer) => NoInfer<Sent>,
): Route {
  const { intake } = requests;
  return route(method, (call) => {
    const caller = new Caller(call);
    let isAnswered = false;
    const end = (error?: ShardlabError): void => {
      call.close(error);
      intake.left(caller);
    };
    const orFail = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        end(error);
      }
    };
    const respond = (answer: WriteAnswer): void =>
      orFail(() => {
        if (answer.failure) throw errorOfFailure(answer.failure);
        call.send(plainOf(answer));
        isAnswered = true;
        if (call.writable) end();
        else intake.sent(caller, answer.row?.length ?? 0);
      });
    call.listen({
      message: (plain) =>
        orFail(() =>
          requests.handle(new wire.Request(requestOf(plain)), call.user, { caller, respond }),
        ),
      close: () => intake.left(caller),
      drain: () => isAnswered && end(),
    });
  });
}

/** A port may pass from one cluster's node to another's while a client still holds the old map. */
export function otherCluster(host: Host): ShardlabError {
  return new ShardlabError(
    'UNREACHABLE',
    `${host.name} is not a member of the cluster that was asked for.`,
  );
}
