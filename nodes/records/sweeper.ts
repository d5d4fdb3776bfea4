import type { NodeHost } from '../../proto/host/host.js';
import { every } from '../../proto/host/time.js';
import { tunable } from '../../proto/host/tunable.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import { isSweepDue, sweepExpired } from './expiry.js';
import type { PartitionCatalogs } from './partition-catalog.js';
import { FIRST_REQUEST_ROW, floorKeyAt, forgetOldRequests } from './request-rows.js';
import { deleteRecord } from './writes.js';

const INTERVAL_MS = 1000;
/** Each partition is looked at once in this many intervals, which spreads the batches. */
const turns = tunable('sweep turns', 16);

/** Deletes expired records, and request rows below the floor, in the partitions that it leads. */
export function startSweeper(
  host: NodeHost,
  replicas: Replicas,
  catalogs: PartitionCatalogs,
  sweepMore: (leadership: Leadership) => void,
): void {
  let turn = 0;
  every(host, INTERVAL_MS, () => {
    turn = (turn + 1) % turns(host);
    for (const leadership of replicas.leaderships()) {
      if (leadership.partition % turns(host) !== turn) continue;
      sweep(host, leadership, catalogs);
      sweepMore(leadership);
    }
  });
}

function sweep(host: NodeHost, leadership: Leadership, catalogs: PartitionCatalogs): void {
  const timeMs = Math.max(host.now(), leadership.last.timeMs);
  if (isSweepDue(host.store, leadership.partition, timeMs))
    sweepRecords(host, leadership, catalogs);
  const floorKey = floorKeyAt(timeMs);
  let isDue = false;
  host.store.read(leadership.partition, FIRST_REQUEST_ROW, floorKey, () => {
    isDue = true;
    return false;
  });
  if (isDue) leadership.write({ evaluate: forgetOldRequests, settle: () => {} });
}

function sweepRecords(host: NodeHost, leadership: Leadership, catalogs: PartitionCatalogs): void {
  let goesOn = false;
  leadership.write({
    evaluate: (batch) => {
      const catalog = catalogs.apply(leadership, batch);
      goesOn = sweepExpired(host, batch, (key) => deleteRecord(batch, catalog, key));
    },
    settle: (confirmed) => {
      if (confirmed && goesOn) host.soon(() => sweepRecords(host, leadership, catalogs));
    },
  });
}
