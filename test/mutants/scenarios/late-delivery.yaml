description: A former primary's entries reach the index after those of its successor
duration: 11s
cluster: { nodes: 3, replicas: 1, partitions: 2 }
data:
  - { set: users, generate: 1 }
workloads:
  - indexed: { records: 12, truncate: false }
faults:
  - { at: 100ms, do: move, partition: 0, to: n1 }
  - { at: 200ms, do: move, partition: 1, to: n2 }
  - { at: 5s, do: index-lag, by: 1s, for: 1s }
  - { at: 5500ms, do: cut, from: n1, to: n2 }
  - { at: 7s, do: move, partition: 0, to: n3 }
