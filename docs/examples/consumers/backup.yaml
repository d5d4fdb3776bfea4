# shardlab run docs/examples/consumers/backup.yaml --mode processes
name: backup
description: A backup program loses a node, is killed, and still has each record once.
cluster: { nodes: 3, replicas: 2, partitions: 64 }
data:
  - { set: users, generate: 4000 }
workloads:
  - exec:
      command: [node, backup.mjs, users, "{scratch}/users.jsonl"]
      output: "{scratch}/users.jsonl"
  - churn: { set: users, rate: 50 }
faults:
  - { when: { served: 30% }, do: crash-consumer }
  - { when: { served: 70% }, do: kill, node: subject, for: 1s }
