import { badInput } from '../../proto/base/errors.js';
import { RECORDS } from '../../proto/base/methods.js';
import { digestOffset, prefixEnd, RECORDS_END, RECORDS_START } from '../../proto/encoding/keys.js';
import { expiryOf, hasExpired } from '../../proto/encoding/record-format.js';
import { rowEnd, rowKey, valueOffset } from '../../proto/encoding/rows.js';
import type { NodeHost, Route } from '../../proto/host/host.js';
import type { Store } from '../../proto/host/store.js';
import type { SetCount } from '../../proto/model/catalog.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import { GATHER_ANSWER_MS, GATHER_PARTITIONS, sumSets } from '../../proto/rpc/scatter-gather.js';
import type { Replicas } from '../replication/replicas.js';
import type { WriteBatch } from '../replication/write-batch.js';
import type { PartitionCatalogs } from './partition-catalog.js';
import { otherCluster } from './routes.js';

/** Has partitions obey the catalog, and counts their sets. Each answer is a confirmed batch. */
export function gatherRoute(
  host: NodeHost,
  map: PartitionMap,
  replicas: Replicas,
  catalogs: PartitionCatalogs,
): Route {
  return unaryRoute(RECORDS.survey, async (request) => {
    if ((request.clusterId || map.clusterId) !== map.clusterId) throw otherCluster(host);
    if (request.partitions.length > GATHER_PARTITIONS)
      throw badInput(`Ask about at most ${GATHER_PARTITIONS} partitions in one call.`);
    if (map.catalog.version < request.catalogVersion) return {};
    const answers = new Map<number, SetCount[]>();
    const ask = (partition: number, settled: () => void): void => {
      const leadership = replicas.leadershipOf(partition);
      let sets: SetCount[] = [];
      leadership?.write({
        evaluate: (batch) => {
          if (request.countSets) sets = countSets(host.store, batch, leadership.last.timeMs);
          catalogs.apply(leadership, batch);
        },
        settle: (confirmed) => {
          if (confirmed) answers.set(partition, sets);
          settled();
        },
      });
      if (!leadership) settled();
    };
    await new Promise<void>((resolve) => {
      const timer = host.after(GATHER_ANSWER_MS, resolve);
      const asked = request.partitions.map((each) => new Promise<void>((done) => ask(each, done)));
      void Promise.all(asked).then(() => {
        timer.cancel();
        resolve();
      });
    });
    return { partitions: [...answers.keys()], sets: sumSets([...answers.values()].flat()) };
  });
}

/** The partition's live records as they stand before `batch`, which commits the time if need be. */
function countSets(store: Store, batch: WriteBatch, committedMs: number): SetCount[] {
  const { partition, timeMs } = batch;
  const sets: SetCount[] = [];
  let prefix = nextSet(store, partition, RECORDS_START);
  for (; prefix; prefix = nextSet(store, partition, prefixEnd(prefix))) {
    const count = { records: 0, expiring: 0, bytes: 0 };
    store.read(partition, prefix, prefixEnd(prefix), (rows) => {
      for (let at = 0, end = 0; at < rows.length; at = end) {
        end = rowEnd(rows, at);
        const expiry = expiryOf(rows, valueOffset(rows, at));
        if (hasExpired(expiry, timeMs)) {
          batch.keepsTime ||= !hasExpired(expiry, committedMs);
          continue;
        }
        count.records++;
        count.bytes += end - at;
        if (expiry > 0) count.expiring++;
      }
      return true;
    });
    const setAt = 2 + prefix[1];
    const [namespace, set] = [prefix.subarray(2, setAt), prefix.subarray(setAt + 1)].map(String);
    if (count.records > 0) sets.push({ namespace, set, ...count });
  }
  return sets;
}

/** The key prefix of the first set that has a row at or after `from`. */
function nextSet(store: Store, partition: number, from: Buffer): Buffer | undefined {
  let prefix: Buffer | undefined;
  store.read(partition, from, RECORDS_END, (rows) => {
    const key = rowKey(rows, 0);
    prefix = Buffer.from(key.subarray(0, digestOffset(key, 0)));
    return false;
  });
  return prefix;
}
