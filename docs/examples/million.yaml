# shardlab run docs/examples/million.yaml --mode processes
name: million
description: One scan of 1,000,000 records on 4,096 partitions, through six faults, beside writes
cluster: { nodes: 4, replicas: 2, partitions: 4096 }
data:
  - { set: users, generate: 1000000 }
workloads:
  - scan: { set: users, rps: 15000 }
  - writes: { set: users, rate: 300 }
faults:
  - { when: { scan: 3% }, do: add-node }
  - { when: { scan: 15% }, do: drain, node: n1 }
  - { when: { scan: 30% }, do: kill, node: n2, for: 3s, safe: true }
  - { when: { scan: 55% }, do: pause, node: n3, for: 3s }
  - { when: { scan: 75% }, do: restart, node: n4, wipe: true, safe: true }
  - { when: { scan: 77% }, do: restart, node: coordinator }
