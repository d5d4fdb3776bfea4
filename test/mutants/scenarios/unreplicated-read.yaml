description: A primary dies with a batch that its backup never got, while reads go on
cluster: { nodes: 2, replicas: 2, partitions: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  # They give up soon, so that no retry makes the same write on the new primary.
  - writes: { set: users, rate: 200, mix: { put: 1 }, timeout: 100ms }
  - reads: { set: users, rate: 200 }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 500ms, do: drop, method: Replicate, node: n2 }
  - { at: 750ms, do: kill, node: n1, for: 1s }
