name: data-loss
description: Kills both copies of some partitions, which must be reported lost and never served empty
cluster: { nodes: 3, replicas: 2, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000 }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { when: { scan: 30% }, do: pause, node: coordinator, for: 1s }
  - { when: { scan: 30% }, do: kill, node: n1, for: 1.5s }
  - { when: { scan: 30% }, do: kill, node: n2, for: 1.5s }
expect: { loss: true }
