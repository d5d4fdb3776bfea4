# shardlab run docs/examples/consumers/python.yaml --mode processes
name: python
description: A Python client, built from the .proto files alone, scans while partitions move.
cluster: { nodes: 3, replicas: 2, partitions: 64 }
data:
  - { set: users, generate: 6000 }
workloads:
  - exec: [/usr/bin/python3, scan.py, users, 2000]
  - writes: { set: users, rate: 50 }
faults:
  - { when: { scan: 5% }, do: kill, node: n2, for: 1s }
  - { when: { scan: 30% }, do: add-node }
  - { when: { scan: 60% }, do: kill, node: coordinator, for: 1s }
