description: A copy breaks halfway, and is made again with no write in between
cluster:
  { nodes: 2, replicas: 1, partitions: 1, migration: { chunk-size: 1024, copy-bandwidth: 50KB } }
data:
  - { set: users, generate: 300 }
workloads:
  - reads: { set: users, rate: 20 }
faults:
  # n2 does not hear that it was to drop the half.
  - { at: 100ms, do: cut, from: coordinator, to: n2, for: 1s }
  - { at: 100ms, do: move, partition: 0, to: n2 }
  - { at: 400ms, do: reset, between: [n1, n2] }
