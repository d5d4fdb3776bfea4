import type { History } from '../../check/history/history.js';
import { covers } from '../../check/history/targets.js';

/** Each two features that met on one record or entry, as in "backup + ttl", in order. */
export function featurePairs(history: History): string[] {
  const names: string[] = [];
  const bitOf = (workload: string): number => {
    const [name] = workload.split(/[ ,]/);
    if (!names.includes(name)) names.push(name);
    return 1 << names.indexOf(name);
  };
  const ofSet = (set: string): number =>
    history.jobs.reduce(
      (bits, job) => (job.end?.changed && covers(job.set, set) ? bits | bitOf('job') : bits),
      0,
    ) | (history.truncations.some((each) => each.set === set) ? bitOf('truncate') : 0);
  const met = new Int32Array(history.records.length);
  for (const { record, client, request } of history.operations) {
    const hasTtl = request.type === 'put' && (request.ttl || request.lasts);
    met[record] |= bitOf(client) | (hasTtl ? bitOf('ttl') : 0);
  }
  for (const { name, final, pushdown, deliveries } of history.scans) {
    const bits = final ? 0 : bitOf(name) | (pushdown?.where ? bitOf('filter') : 0);
    for (const record of deliveries.record) met[record] |= bits;
  }
  const bySet = new Map(
    [...new Set(history.records.map(({ set }) => set))].map((set) => [set, ofSet(set)]),
  );
  const mixes = new Set(
    history.records.map(({ set }, record) => met[record] | (bySet.get(set) ?? 0)),
  );
  for (const { set, terms, writes, reads } of history.entries)
    if (reads.length > 0)
      mixes.add(
        bitOf(terms.name) | ofSet(set) | (writes.some(({ ttl }) => ttl) ? bitOf('ttl') : 0),
      );
  const pairs = [...mixes].flatMap((mix) => {
    const own = names.filter((_, bit) => mix & (1 << bit)).sort();
    return own.flatMap((one, at) => own.slice(at + 1).map((other) => `${one} + ${other}`));
  });
  return [...new Set(pairs)].sort();
}
