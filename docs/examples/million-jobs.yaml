# shardlab run docs/examples/million-jobs.yaml --mode processes
name: million-jobs
description: Two jobs each leave a counter at exactly 1 in 1,000,000 records, through a join and a SIGKILL
cluster:
  nodes: 3
  replicas: 2
  partitions: 4096
  settings: { background-query-max-rps: 20000 }
data:
  - { set: users, generate: 1000000 }
workloads:
  - job: { set: users, bin: by_operations }
  - job: { set: users, bin: by_lua, as: lua }
faults:
  - { when: { scan: 5% }, do: add-node }
  - { when: { scan: 30% }, do: kill, node: n2, for: 3s, safe: true }
