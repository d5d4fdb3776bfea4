name: hundred-nodes
description: A node joins 99 others on 4,096 partitions, under a scan and writes
cluster: { nodes: 99, replicas: 2, partitions: 4096 }
data:
  - { set: users, generate: 100000 }
workloads:
  - scan: { set: users, rps: 20000 }
  - writes: { set: users, rate: 200 }
faults:
  - { at: 1s, do: add-node }
