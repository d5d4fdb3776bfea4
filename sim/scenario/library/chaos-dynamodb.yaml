name: chaos-dynamodb
description: A DynamoDB table and its indexes are written, queried and scanned under chaos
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
  - dynamodb: {}
  - scan: { set: users, rps: 25, repeat: true }
faults:
  - { do: chaos }
  - { do: chaos, kinds: [short-pages, index-lag, stale-reads], count: 3 }
  - { do: chaos, kinds: [unprocessed, throttle, capacity, error-after-write], count: 3 }
