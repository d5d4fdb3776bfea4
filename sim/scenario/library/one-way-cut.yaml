name: one-way-cut
description: Cuts one direction between two nodes for good; work must finish all the same
cluster: { nodes: 4, replicas: 3, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.5s, do: cut, from: n1, to: n2 }
expect: { finish-unhealed: true }
