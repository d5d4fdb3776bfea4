name: chaos-queries
description: Filtered, paged, segmented and incremental scans, and counts, under faults of every kind
duration: 15s
cluster:
  nodes: 4
  replicas: 3
  partitions: 16
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 200KB }
data:
  - { set: users, generate: 400 }
  - { set: admins, generate: 60 }
workloads:
  # A put drops `age` and an increment flips `_count`, so records enter and leave this filter.
  - scan:
      {
        set: users,
        where: "age >= 60 or _count % 2 == 1",
        bins: [name, _count],
        rps: 30,
        repeat: true,
      }
  - scan: { namespace: test, match: "*[13]", page: 25, rps: 20, repeat: true }
  - scan: { set: users, segment: 0/2, rps: 40, repeat: true }
  - scan: { set: users, segment: 1/2, page: 70, rps: 40, repeat: true }
  - scan: { set: users, partitions: "2-9,15", modified-after: 2s, start: 5s, rps: 10, repeat: 2 }
  - count: { set: admins, where: "age between 30 and 50", every: 3s }
  - writes: { set: users, rate: 20 }
faults:
  - { do: chaos }
