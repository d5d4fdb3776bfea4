name: per-node-misses
description: Shows how scanning node by node misses the records of partitions that move
cluster: { nodes: 3, replicas: 2, partitions: 64 }
data:
  - { set: users, generate: 4000 }
workloads:
  - scan: { set: users, rps: 1000, strategy: per-node }
faults:
  - { when: { scan: 5% }, do: add-node }
expect: { violation: missing-record, tolerate: [duplicate-record] }
