name: chaos-rates
description: Throttled scans of three priorities compete for two places, and are steered, under chaos
duration: 12s
cluster:
  nodes: 4
  replicas: 2
  partitions: 16
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
  settings: { scan-max-active: 2 }
data:
  - { set: users, generate: 400 }
  - { set: orders, generate: 100 }
workloads:
  - scan: { set: users, rps: 150, repeat: true }
  - scan: { set: users, rps: 400, priority: low, start: 1s }
  - scan: { set: orders, rps: 100, priority: high, start: 3s }
  - writes: { set: users, rate: 15 }
  - steer: { set: users, start: 2s, rps: 300 }
  - steer: { set: users, start: 5s, abort: true }
  - configure: { start: 7s, settings: { scan-max-active: 100, query-threads-limit: 1 } }
faults:
  - { do: chaos }
