# shardlab run docs/examples/consumers/command-line.yaml --mode processes
name: command-line
description: The scan command is itself a consumer. It fails if you add "--strategy, per-node" to its words.
cluster: { nodes: 3, replicas: 2, partitions: 64 }
data:
  - { set: users, generate: 4000 }
workloads:
  - exec: [shardlab, scan, users, --rps, 2000]
faults:
  - { when: { scan: 10% }, do: add-node }
  - { when: { scan: 50% }, do: kill, node: n1, for: 1s }
