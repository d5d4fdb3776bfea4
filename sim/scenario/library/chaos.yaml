name: chaos
description: A minute of overlapping faults of every kind, drawn from the seed
duration: 60s
cluster:
  nodes: 5
  replicas: 3
  partitions: 64
  storage: by-seed
  # Small, slow chunks keep copies open long enough for faults and writes to land in them.
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 500, repeat: true }
  - writes: { set: users, rate: 50 }
  - reads: { set: users, rate: 50 }
faults:
  - { do: chaos }
