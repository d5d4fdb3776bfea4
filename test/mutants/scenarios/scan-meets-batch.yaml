name: scan-meets-batch
description: Scans begin again and again while writes are committing
duration: 2s
cluster: { nodes: 2, replicas: 2, partitions: 1, storage: disk, disk-sync: 20ms }
data:
  - { set: users, generate: 8 }
workloads:
  - scan: { set: users, repeat: true }
  - writes: { set: users, rate: 100, mix: { put: 1 } }
