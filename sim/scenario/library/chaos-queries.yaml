name: chaos-queries
description: Filtered, paged, segmented and incremental scans, and counts, under faults of every kind
duration: 10s
cluster:
  nodes: 4
  replicas: 3
  partitions: 16
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 200KB }
data:
  - { set: users, generate: 240 }
  - { set: admins, generate: 60 }
workloads:
  # A put drops `age` and an increment flips `_count`, so records enter and leave this filter.
  - scan:
      {
        set: users,
        where: "age >= 60 or _count % 2 == 1",
        bins: [name, _count],
        rps: 15,
        repeat: true,
      }
  - scan: { namespace: test, match: "*[13]", page: 20, rps: 12, repeat: true }
  - scan: { set: users, segment: 0/2, rps: 25, repeat: true }
  - scan: { set: users, segment: 1/2, page: 50, rps: 25, repeat: true }
  - scan: { set: users, partitions: "2-9,15", modified-after: 2s, start: 5s, rps: 8 }
  - count: { set: admins, where: "age between 30 and 50", every: 3s }
  - writes: { set: users, rate: 15 }
faults:
  - { do: chaos }
