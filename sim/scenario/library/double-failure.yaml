name: double-failure
description: Kills two of a partition's three copies at once
cluster: { nodes: 5, replicas: 3, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 1s, do: kill, node: n1, for: 2s }
  - { at: 1s, do: kill, node: n2, for: 2s }
