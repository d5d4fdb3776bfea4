name: scale-out
description: Adds two nodes during a scan
cluster: { nodes: 3, replicas: 2, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000 }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { when: { scan: 20% }, do: add-node }
  - { when: { scan: 50% }, do: add-node }
