name: chaos-aerospike
description: Records are changed and scanned through Aerospike's protocol and our own, under chaos
duration: 15s
cluster:
  nodes: 4
  replicas: 2
  partitions: 8
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
data:
  - { set: users, generate: 80 }
workloads:
  - aerospike: { set: users, rate: 20 }
  - writes: { set: users, rate: 8 }
  - scan: { set: users, where: "exists(key()) or _count > 0", rps: 25, repeat: true }
  - job: { set: users, rps: 20, repeat: true }
  - backup: { set: users, rps: 40, repeat: true }
faults:
  - { do: chaos }
  - { at: 2s, do: partitions-unavailable, percent: 50, reports: 2, for: 3s }
  - { at: 5s, do: writes-in-doubt, records: 3, for: 3s }
  - { at: 8s, do: overloaded, records: 3, for: 3s }
  - { at: 9s, do: uneven-map, for: 3s }
