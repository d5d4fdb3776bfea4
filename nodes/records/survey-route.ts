import { unaryRoute } from '../../proto/calls.js';
import type { SetCount } from '../../proto/catalog.js';
import { digestOffset, prefixEnd, RECORDS_END, RECORDS_START } from '../../proto/encoding/keys.js';
import { expiryOf, hasExpired } from '../../proto/encoding/record-format.js';
import { rowEnd, rowKey, valueOffset } from '../../proto/encoding/rows.js';
import { badInput } from '../../proto/errors.js';
import type { NodeHost, Route } from '../../proto/host.js';
import { RECORDS } from '../../proto/methods.js';
import type { PartitionMap } from '../../proto/partition-map.js';
import type { Store } from '../../proto/store.js';
import { SURVEY_ANSWER_MS, SURVEY_PARTITIONS, sumSets } from '../../proto/survey.js';
import type { Draft } from '../replication/draft.js';
import type { Replicas } from '../replication/replicas.js';
import type { PartitionCatalogs } from './partition-catalog.js';
import { otherCluster } from './routes.js';

/** Has partitions obey the catalog, and counts their sets. Each answer is a confirmed batch. */
export function surveyRoute(
  host: NodeHost,
  map: PartitionMap,
  replicas: Replicas,
  catalogs: PartitionCatalogs,
): Route {
  return unaryRoute(RECORDS.survey, async (request) => {
    if ((request.clusterId || map.clusterId) !== map.clusterId) throw otherCluster(host);
    if (request.partitions.length > SURVEY_PARTITIONS)
      throw badInput(`Ask about at most ${SURVEY_PARTITIONS} partitions in one call.`);
    if (map.catalog.version < request.catalogVersion) return {};
    const answers = new Map<number, SetCount[]>();
    const ask = (partition: number, settled: () => void): void => {
      const leadership = replicas.leadershipOf(partition);
      let sets: SetCount[] = [];
      leadership?.write({
        evaluate: (draft) => {
          if (request.countSets) sets = countSets(host.store, draft, leadership.last.timeMs);
          catalogs.obey(leadership, draft);
        },
        settle: (confirmed) => {
          if (confirmed) answers.set(partition, sets);
          settled();
        },
      });
      if (!leadership) settled();
    };
    await new Promise<void>((resolve) => {
      const timer = host.after(SURVEY_ANSWER_MS, resolve);
      const asked = request.partitions.map((each) => new Promise<void>((done) => ask(each, done)));
      void Promise.all(asked).then(() => {
        timer.cancel();
        resolve();
      });
    });
    return { partitions: [...answers.keys()], sets: sumSets([...answers.values()].flat()) };
  });
}

/** The partition's live records as they stand before `draft`, which commits the time if need be. */
function countSets(store: Store, draft: Draft, committedMs: number): SetCount[] {
  const { partition, timeMs } = draft;
  const sets: SetCount[] = [];
  let prefix = nextSet(store, partition, RECORDS_START);
  for (; prefix; prefix = nextSet(store, partition, prefixEnd(prefix))) {
    const count = { records: 0, expiring: 0, bytes: 0 };
    store.read(partition, prefix, prefixEnd(prefix), (rows) => {
      for (let at = 0, end = 0; at < rows.length; at = end) {
        end = rowEnd(rows, at);
        const expiry = expiryOf(rows, valueOffset(rows, at));
        if (hasExpired(expiry, timeMs)) {
          draft.keepsTime ||= !hasExpired(expiry, committedMs);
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
