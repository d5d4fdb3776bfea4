# shardlab run docs/examples/consumers/backup.yaml --mode processes
name: backup
description: A backup program is killed twice, then loses a node, and still has each record once.
cluster: { nodes: 3, replicas: 2, partitions: 64 }
data:
  - { set: users, generate: 4000 }
workloads:
  - exec:
      command: [node, backup.mjs, users, "{scratch}/users.jsonl"]
      output: "{scratch}/users.jsonl"
  - writes: { set: users, rate: 50 }
faults:
  - { when: { scan: 30% }, do: crash-consumer }
  - { when: { scan: 55% }, do: crash-consumer, for: 200ms }
  - { when: { scan: 70% }, do: kill, node: n2, for: 1s }
