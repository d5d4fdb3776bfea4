name: chaos-quotas
description: A user scans, reads and writes far past its quotas under chaos, and gets no more than they allow
duration: 12s
cluster:
  nodes: 4
  replicas: 2
  partitions: 16
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
  quota: { read: 120, write: 5 }
data:
  - { set: users, generate: 400 }
workloads:
  - scan: { set: users, repeat: true }
  - reads: { set: users, rate: 15 }
  - writes: { set: users, rate: 40 }
faults:
  - { do: chaos }
