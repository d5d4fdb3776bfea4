name: chaos-redis
description: Redis keys of every type are changed and scanned through two gateways under chaos
duration: 15s
cluster:
  nodes: 4
  replicas: 2
  partitions: 8
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
data:
  - { set: users, generate: 50 }
workloads:
  - redis: {}
  - scan: { set: users, rps: 25, repeat: true }
faults:
  - { do: chaos }
