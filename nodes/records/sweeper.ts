import type { NodeHost } from '../../proto/host.js';
import { every } from '../../proto/time.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import { FIRST_REQUEST_ROW, floorKeyAt, forgetOldRequests } from './request-rows.js';

const INTERVAL_MS = 1000;
/** Each partition is looked at once in this many intervals, which spreads the batches. */
const TURNS = 16;

/** Deletes the request rows that have fallen below the floor, in the partitions that it leads. */
export function startSweeper(host: NodeHost, replicas: Replicas): void {
  let turn = 0;
  every(host, INTERVAL_MS, () => {
    turn = (turn + 1) % TURNS;
    for (const leadership of replicas.leaderships()) {
      if (leadership.partition % TURNS === turn) sweep(host, leadership);
    }
  });
}

function sweep(host: NodeHost, leadership: Leadership): void {
  const floorKey = floorKeyAt(Math.max(host.now(), leadership.last.timeMs));
  let isDue = false;
  host.store.read(leadership.partition, FIRST_REQUEST_ROW, floorKey, () => {
    isDue = true;
    return false;
  });
  if (isDue) leadership.write({ evaluate: forgetOldRequests, settle: () => {} });
}
