name: move-partition
description: Moves one partition from node to node under a scan
cluster: { nodes: 3, replicas: 2, partitions: 4 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000 }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { when: { scan: 5% }, do: move, partition: 0, to: backup }
  - { when: { scan: 30% }, do: move, partition: 1, to: n3 }
  - { when: { scan: 60% }, do: move, partition: 3, to: backup }
