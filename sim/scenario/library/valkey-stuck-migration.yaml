name: valkey-stuck-migration
description: On a real valkey cluster. Requests follow ASK, and CLUSTERSCAN misses the keys that have moved
cluster: { system: valkey }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, strategy: per-partition }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { when: { scan: 5% }, do: stuck-migration, node: n3, slots: 256 }
expect: { violation: missing-record }
