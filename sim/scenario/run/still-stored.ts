import type { History } from '../../check/history/history.js';
import type { Inspection } from '../../systems/system.js';

/** After a truncation every record is rightly absent, and a story needs only a few. */
const MAX_LOOKUPS = 200;

/** The records that a finished final read lacked, and that are there: the scan is then at fault. */
export async function stillStored(
  { records, scans }: History,
  { isStored }: Inspection,
): Promise<number[]> {
  const finals = scans.filter(({ final, end }) => final && end?.status === 'finished');
  const sets = new Set(finals.map(({ set }) => set));
  const isRead = new Uint8Array(records.length);
  for (const { deliveries } of finals) for (const record of deliveries.record) isRead[record] = 1;
  const unread = [...records.keys()].filter(
    (record) => !isRead[record] && sets.has(records[record].set),
  );
  const found = await Promise.all(
    unread.slice(0, MAX_LOOKUPS).map(async (record) => {
      const { set, key, sortKey } = records[record];
      return (await isStored?.(set, key, sortKey)) ? record : [];
    }),
  );
  return found.flat();
}
