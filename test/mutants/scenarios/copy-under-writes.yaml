description: A partition is copied in small chunks while a batch is nearly always in flight
cluster:
  { nodes: 3, replicas: 2, partitions: 1, migration: { chunk-size: 1024, copy-bandwidth: 50KB } }
data:
  - { set: users, generate: 300 }
workloads:
  - writes: { set: users, rate: 150, mix: { put: 1 }, hot-keys: 0 }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 100ms, do: delay, between: [n1, n2], by: 100ms, for: 2s }
  - { at: 200ms, do: move, partition: 0, to: n3 }
