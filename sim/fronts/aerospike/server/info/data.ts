// Namespaces and sets: their settings, what this node holds of them, and truncation.
import { MAX_RECORD_BYTES } from '../../../../../proto/base/limits.js';
import { NO_SET, prefixEnd, scanPrefix } from '../../../../../proto/encoding/keys.js';
import { expiryOf, hasExpired } from '../../../../../proto/encoding/record-format.js';
import { rowEnd, valueOffset } from '../../../../../proto/encoding/rows.js';
import { roleViolation } from '../../../../../proto/host/roles.js';
import { namesIn, storedSets } from '../../node/sets.js';
import { badRequest, RESULT, Refusal } from '../../wire/results.js';
import {
  checkNamespace,
  type InfoCommands,
  type InfoContext,
  type InfoRequest,
  pairsText,
} from './request.js';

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
  truncate: (context, request) => truncate(context, request, request.optional('set') ?? ''),
  'truncate-namespace': (context, request) => truncate(context, request, ''),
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

function countSets({ host, map }: InfoContext, namespace: string, only = ''): Map<string, Count> {
  const counts = new Map<string, Count>();
  const within = scanPrefix(namespace, only);
  const [own, nowMs] = [host.store.identity?.storageId ?? 0, host.now()];
  for (const { partition, primary, inSync } of map.assignments) {
    if (!inSync.includes(own) || !host.store.states().get(partition)?.complete) continue;
    for (const prefix of storedSets(host.store, partition, within)) {
      const { set } = namesIn(prefix);
      const count = counts.get(set) ?? { objects: 0, led: 0, bytes: 0 };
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
  }
  return counts;
}

/** With a time, a job deletes the older records, and the answer waits for it. */
async function truncate(context: InfoContext, request: InfoRequest, set: string): Promise<string> {
  const { client, host, user } = context;
  const namespace = checkNamespace(context, request.required('namespace'));
  const target = set === '' ? { namespace } : `${namespace}.${set}`;
  const violation = roleViolation(host.users?.named(user ?? ''), 'admin', 'A truncation');
  if (violation) throw violation;
  const before = request.optional('lut') ?? 'now';
  if (before === 'now') await client.admin.catalog.truncate(target);
  else {
    if (!/^\d{1,19}$/.test(before)) throw badRequest('"lut" is a time in nanoseconds since 1970.');
    const beforeMs = Number(BigInt(before) / 1_000_000n);
    if (beforeMs > host.now())
      throw new Refusal(RESULT.FORBIDDEN, 'A truncation cannot lie in the future.');
    const job = await client.jobs.run(target, {
      where: `lastUpdate() < ${beforeMs}`,
      operations: [{ op: 'delete' }],
    });
    await client.jobs.wait(job.id);
  }
  return 'ok';
}
