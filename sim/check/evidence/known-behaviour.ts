import type { AssignmentSeen } from '../history/history.js';
import type { Circumstances } from '../history/peer-traits.js';
import type { Evidence, Finding } from './evidence.js';

/** Gives what tells, of each finding, why its system does not promise otherwise, if it does not. */
export function knownBehaviour(evidence: Evidence): (finding: Finding) => string | undefined {
  const { peer, assignments, faults, storageLosses } = evidence.history;
  if (!peer) return () => undefined;
  const byPartition: AssignmentSeen[][] = [];
  for (const each of assignments) {
    byPartition[each.partition] ??= [];
    byPartition[each.partition].push(each);
  }
  const spans = faults.map((fault) => ({ ...fault, untilMs: fault.undone?.atMs ?? Infinity }));

  const circumstancesOf = ({ reader, describe }: Finding): Circumstances | undefined => {
    const { record, decisive = [] } = describe();
    if (record === undefined) return undefined;
    const order = Math.max(...decisive);
    const operations = evidence.operationsOn(record);
    const moments = [...operations.map(({ completed }) => completed), reader?.end];
    const later = moments.flatMap((moment) => (moment && moment.order >= order ? moment.atMs : []));
    return {
      atMs: Math.min(...later),
      writtenMs: operations
        .filter(({ request, invoked }) => request.type !== 'get' && invoked.order <= order)
        .reduce((first, { invoked }) => Math.min(first, invoked.atMs), Infinity),
      assignments: (byPartition[evidence.partitionOf(record)] ?? []).map(
        ({ atMs, primary, learners }) => ({
          atMs,
          primary: primary.node,
          isMoving: learners.length > 0,
        }),
      ),
      faults: spans,
      wipes: storageLosses,
    };
  };

  return (finding) => {
    const { kind, reader } = finding;
    // What a user's program gets wrong is its own fault, whatever the system promises it.
    if (reader && 'keys' in reader) return undefined;
    const scan =
      reader && !reader.final ? { name: reader.name, startedMs: reader.started.atMs } : undefined;
    return peer.known({ kind, scan, circumstances: () => circumstancesOf(finding) });
  };
}
