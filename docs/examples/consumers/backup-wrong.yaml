# shardlab run docs/examples/consumers/backup-wrong.yaml --mode processes
name: backup-wrong
description: Fails with duplicate records, because the program keeps lines from after its cursor.
cluster: { nodes: 3, replicas: 2, partitions: 64 }
data:
  - { set: users, generate: 1200 }
workloads:
  - exec:
      command: [node, backup-wrong.mjs, users, "{scratch}/users.jsonl"]
      output: "{scratch}/users.jsonl"
      survives: crash
  - churn: { set: users, rate: 50 }
