// Namespaces and sets: their settings, and what this node holds of them.
import { MAX_RECORD_BYTES } from '../../../../../proto/base/limits.js';
import { NO_SET, prefixEnd, scanPrefix } from '../../../../../proto/encoding/keys.js';
import { expiryOf, hasExpired } from '../../../../../proto/encoding/record-format.js';
import { rowEnd, valueOffset } from '../../../../../proto/encoding/rows.js';
import { eachSoundCopy, namesIn, storedSets } from '../../node/sets.js';
import { checkNamespace, type InfoCommands, type InfoContext, pairsText } from './request.js';

/** Any number above 0 tells clients that records may have a TTL. */
const EXPIRY_PERIOD_SECONDS = 120;

interface Count {
  /** Of all copies on this node, so that the nodes' counts add up to the records times their copies. */
  objects: number;
  led: number;
  bytes: number;
}

export const DATA: InfoCommands = {
  namespaces: ({ namespaces }) => namespaces.known.join(';'),
  namespace(context, { path: [namespace = ''] }) {
    const counts = [...countSets(context, checkNamespace(context, namespace)).values()];
    const total = (field: keyof Count): number =>
      counts.reduce((sum, count) => sum + count[field], 0);
    return pairsText({
      objects: total('objects'),
      master_objects: total('led'),
      prole_objects: total('objects') - total('led'),
      tombstones: 0,
      data_used_bytes: total('bytes'),
      stop_writes: context.host.store.full,
      effective_replication_factor: Math.max(
        ...context.map.assignments.map(({ inSync }) => inSync.length),
        1,
      ),
      ...settingsOf(context, namespace),
    });
  },
  sets(context, { path: [only, onlySet] }) {
    const namespaces =
      only === undefined ? context.namespaces.known : [checkNamespace(context, only)];
    const sets = namespaces.flatMap((ns) =>
      [...countSets(context, ns, onlySet)].map(([set, { objects, bytes }]) => ({
        ns,
        set,
        objects,
        tombstones: 0,
        data_used_bytes: bytes,
      })),
    );
    return sets
      .filter(({ set }) => set !== NO_SET)
      .map((each) => `${pairsText(each, ':')};`)
      .join('');
  },
  'get-config'(context, request) {
    const { settings } = context.map;
    if (request.optional('context') === 'namespace')
      return pairsText(
        settingsOf(context, checkNamespace(context, request.required('id', 'namespace'))),
      );
    return pairsText({ 'cluster-name': 'null', 'query-max-done': settings.queryMaxDone });
  },
};

function settingsOf({ map }: InfoContext, namespace: string): Record<string, unknown> {
  return {
    'default-ttl': map.catalog.namespaces.find(({ name }) => name === namespace)?.defaultTtl ?? 0,
    'nsup-period': EXPIRY_PERIOD_SECONDS,
    'replication-factor': map.replicas,
    'strong-consistency': false,
    'max-record-size': MAX_RECORD_BYTES,
    'background-query-max-rps': map.settings.backgroundQueryMaxRps,
  };
}

function countSets(
  { host, map, sets }: InfoContext,
  namespace: string,
  only = '',
): Map<string, Count> {
  const none = (): Count => ({ objects: 0, led: 0, bytes: 0 });
  const known = [...sets.in(namespace)].filter((set) => only === '' || set === only);
  const counts = new Map(known.map((set) => [set, none()]));
  const within = scanPrefix(namespace, only);
  const [own, nowMs] = [host.store.identity?.storageId ?? 0, host.now()];
  eachSoundCopy(host.store, (partition) => {
    const { primary, inSync } = map.assignments[partition] ?? {};
    if (!inSync?.includes(own)) return;
    for (const prefix of storedSets(host.store, partition, within)) {
      const { set } = namesIn(prefix);
      const count = counts.get(set) ?? none();
      sets.note(namespace, set);
      counts.set(set, count);
      host.store.read(partition, prefix, prefixEnd(prefix), (rows) => {
        for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
          if (hasExpired(expiryOf(rows, valueOffset(rows, at)), nowMs)) continue;
          count.objects++;
          count.led += Number(primary === own);
          count.bytes += rowEnd(rows, at) - at;
        }
        return true;
      });
    }
  });
  return counts;
}
