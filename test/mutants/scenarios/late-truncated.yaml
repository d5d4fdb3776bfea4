description: Entries reach the index after their set is truncated
duration: 12s
cluster: { nodes: 3, replicas: 1, partitions: 2 }
data:
  - { set: users, generate: 1 }
workloads:
  - indexed: { truncate: true }
faults:
  - { at: 100ms, do: move, partition: 0, to: n1 }
  - { at: 200ms, do: move, partition: 1, to: n2 }
  - { at: 3s, do: cut, from: n1, to: n2 }
