name: rolling-restart
description: Restarts each node in turn, once the last one's copies are rebuilt
cluster: { nodes: 3, replicas: 2, partitions: 32, storage: by-seed }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.5s, do: restart, node: n1, safe: true }
  - { at: 1s, do: restart, node: n2, safe: true }
  - { at: 1.5s, do: restart, node: n3, safe: true }
