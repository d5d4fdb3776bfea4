name: scan-during-join
description: One job while a node joins. Compare systems with --system shardlab,valkey,redis
cluster: { nodes: 3, replicas: 2, partitions: 64 }
data:
  - { set: users, generate: 3000 }
workloads:
  - scan: { set: users, rps: 400 }
faults:
  - { when: { scan: 20% }, do: add-node }
