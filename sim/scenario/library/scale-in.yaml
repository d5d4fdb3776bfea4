name: scale-in
description: Drains two of five nodes during a scan
cluster: { nodes: 5, replicas: 2, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000 }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { when: { scan: 20% }, do: drain, node: n2 }
  - { when: { scan: 50% }, do: drain, node: n5 }
