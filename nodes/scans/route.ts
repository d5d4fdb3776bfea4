import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { MAX_ROW_KEY_BYTES } from '../../proto/base/limits.js';
import { RECORDS } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import { DEFAULT_NAMESPACE, scanPrefix } from '../../proto/encoding/keys.js';
import type { Route } from '../../proto/host/host.js';
import { route } from '../../proto/rpc/calls.js';
import { otherCluster } from '../records/routes.js';
import { type ScanContext, ServedScan } from './served-scan.js';

export function scanRoute(context: ScanContext): Route {
  const { map } = context;
  return route(RECORDS.scan, (call) => {
    let scan: ServedScan | undefined;
    call.listen({
      message: (request) => {
        try {
          const isOurs = map.version > 0 && (request.clusterId || map.clusterId) === map.clusterId;
          if (!isOurs) throw otherCluster(context.host);
          checkPartitions(request.partitions, map.partitions);
          const prefix = scanPrefix(request.namespace || DEFAULT_NAMESPACE, request.set);
          scan ??= new ServedScan(context, call, request, prefix);
        } catch (error) {
          if (!(error instanceof ShardlabError)) throw error;
          call.close(error);
        }
      },
      drain: () => scan?.drained(),
      close: () => scan?.stop(),
    });
  });
}

function checkPartitions(cursors: readonly wire.PartitionCursor[], partitions: number): void {
  if (cursors.length === 0)
    throw badInput('List the partitions to scan, as in "partitions": [{"partition": 0}].');
  const seen = new Set<number>();
  for (const { partition, after } of cursors) {
    if (partition >= partitions) {
      throw badInput(`There is no partition ${partition}. They run from 0 to ${partitions - 1}.`);
    }
    if (seen.has(partition)) throw badInput(`Partition ${partition} is listed twice.`);
    if (after.length > MAX_ROW_KEY_BYTES)
      throw badInput(`The position in partition ${partition} is too long.`);
    seen.add(partition);
  }
}
