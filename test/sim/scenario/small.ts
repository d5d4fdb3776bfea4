/** A scenario that runs in a fraction of a second, with `changes` in place of its sections. */
export function small(changes = {}) {
  return {
    cluster: { nodes: 3, replicas: 2, partitions: 8 },
    data: [{ set: 'users', generate: 200 }],
    workloads: [{ scan: { set: 'users', rps: 100 } }],
    ...changes,
  };
}

export function faultsOf(result) {
  return result.timeline.faults.map(({ description }) => description);
}
