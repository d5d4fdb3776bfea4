import type { User } from '../../proto/access/roles.js';
import { route, unaryRoute } from '../../proto/calls.js';
import { answerChannel } from '../../proto/channel.js';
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
import { errorOfFailure, ShardlabError } from '../../proto/errors.js';
import type { Host, Route } from '../../proto/host.js';
import { RECORDS } from '../../proto/methods.js';
import type { PartitionMap } from '../../proto/partition-map.js';
import { NO_BYTES, wire } from '../../proto/wire.js';
import type { Requests } from './requests.js';
import type { Answer } from './writes.js';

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
  const ask = (request: wire.Request.$Properties, user: User | undefined): Promise<Answer> =>
    new Promise((resolve, reject) =>
      requests.handle(new wire.Request(request), user, (answer) =>
        answer.failure ? reject(errorOfFailure(answer.failure)) : resolve(answer),
      ),
    );

  return [
    route(RECORDS.exchange, (call) =>
      answerChannel(
        host,
        call,
        (responses: Response[]) => ({ responses }),
        (envelope, responses) => {
          if (envelope.clusterId !== map.clusterId) {
            call.close(otherCluster(host));
            return;
          }
          for (const request of envelope.requests) {
            requests.handle(request, call.user, ({ failure, write, row, lateAtMs }) =>
              responses.add({ tag: request.tag, failure, write, row, lateAtMs }, row?.length),
            );
          }
        },
      ),
    ),
    unaryRoute(RECORDS.get, async (request, user) => {
      const { rowKey, partition } = locate(request);
      const [record] = plainRecords((await ask({ partition, get: rowKey }, user)).row ?? NO_BYTES);
      if (!record) throw new ShardlabError('NOT_FOUND', 'There is no record with this key.');
      return record;
    }),
    unaryRoute(RECORDS.put, async (request, user) => {
      const { key, rowKey, partition } = locate(request);
      const bins = Object.fromEntries(
        request.bins.map(({ name, value }) => [name, valueOfPlain(value)]),
      );
      const packer = new Packer();
      new RecordWriter(packer).write(rowKey, NO_BYTES, key, bins);
      const { id, policy } = request;
      return (await ask({ partition, id, policy, put: packer.view() }, user)).write ?? {};
    }),
    unaryRoute(RECORDS.delete, async (request, user) => {
      const { rowKey, partition } = locate(request);
      const { id, policy } = request;
      return (await ask({ partition, id, policy, remove: rowKey }, user)).write ?? {};
    }),
  ];
}

/** A port may pass from one cluster's node to another's while a client still holds the old map. */
export function otherCluster(host: Host): ShardlabError {
  return new ShardlabError(
    'UNREACHABLE',
    `${host.name} is not a member of the cluster that was asked for.`,
  );
}
