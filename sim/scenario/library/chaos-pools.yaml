name: chaos-pools
description: Scans, pages and multi-key gets queue for executor pools, under faults drawn from the seed
duration: 10s
cluster:
  nodes: 4
  replicas: 3
  partitions: 16
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
data:
  - { set: users, generate: 200 }
pools:
  merged:
    max-executor-pool-size: 1
    max-thread-count: 4
    completion-queue-size: 3
    keep-alive-secs: 1
  ordered:
    max-executor-pool-size: 2
    min-thread-count: 2
    max-thread-count: 3
    threads-read-results: false
    completion-queue-size: 2
workloads:
  - scan: { set: users, rps: 60, repeat: true, pool: merged }
  - scan: { set: users, rps: 50, repeat: true, page: 70, timeout: 3s, pool: ordered }
  - gets: { set: users, keys: 8, pause: 1s, pool: merged }
  - gets: { set: users, keys: 8, pause: 1s, pool: ordered }
  - writes: { set: users, rate: 10 }
faults:
  - { do: chaos }
