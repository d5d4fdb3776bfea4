name: chaos-indexes
description: Global indexes are built in mid-run, beside writes, expiry, a job and a truncation, under chaos
duration: 15s
cluster:
  nodes: 4
  replicas: 2
  partitions: 8
  storage: by-seed
  # Chaos skews clocks by up to two minutes, and records must expire in order all the same.
  max-clock-skew: 5m
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
data:
  - { set: users, generate: 50 }
workloads:
  - indexed: {}
faults:
  - { do: chaos }
  - { at: 6s, do: index-lag, by: 1500ms, for: 3s }
