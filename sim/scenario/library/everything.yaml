name: everything
description: Every feature at once, on disks that lose unsynced writes, under chaos
duration: 10s
cluster:
  nodes: 4
  replicas: 2
  partitions: 8
  storage: disk
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
namespaces:
  cache: { default-ttl: 2s }
pools:
  small: { max-executor-pool-size: 1, max-thread-count: 2 }
data:
  - { set: users, generate: 80 }
  - { set: cache.pages, generate: 20 }
workloads:
  # One set takes the scans, the jobs, the backup and the writes together, so that they contend.
  - scan: { set: users, rps: 25, repeat: true }
  - scan:
      { set: users, where: "age >= 60 or _count % 2 == 1", bins: [_count], rps: 8, repeat: true }
  - scan: { set: users, segment: 1/2, page: 15, priority: low, rps: 10, repeat: true }
  - scan: { namespace: test, match: "*[13]", pool: small, rps: 5, repeat: true }
  - scan: { set: users, modified-after: 2s, start: 5s, rps: 40 }
  - count: { set: users, where: "age between 30 and 50", every: 4s }
  - gets: { set: users, keys: 4, pause: 3s, pool: small }
  - writes: { set: users, rate: 8 }
  - job: { set: users, rps: 20, repeat: true }
  - job: { set: users, rps: 20, start: 2s, as: lua }
  - backup: { set: users, rps: 20, repeat: true, crash-chance: 2% }
  - expiring: { set: cache.pages, rate: 6, clients: 1 }
  - scan: { set: cache.pages, rps: 8, repeat: true }
  - sorted: { rate: 5 }
  - indexed: { records: 24, rate: 6 }
  - redis: { rate: 5 }
faults:
  - { do: chaos }
  # The mix above may leave these out, and disks and migrations must be tried on every seed.
  - { do: chaos, kinds: [kill, restart], count: 2 }
  - { do: chaos, kinds: [add-node, move], count: 1 }
