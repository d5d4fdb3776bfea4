name: over-quota
description: A user writes at five times its quota while a node joins
duration: 3s
cluster: { nodes: 2, partitions: 8, quota: { write: 20 } }
data:
  - { set: users, generate: 50 }
workloads:
  - writes: { set: users, rate: 100 }
faults:
  - { at: 1s, do: add-node }
