description: Records expire under a scan, and a set is truncated before its primary changes
duration: 4s
cluster: { nodes: 2, replicas: 2, partitions: 1 }
namespaces:
  cache: { default-ttl: 1s }
data:
  - { set: cache.pages, generate: 0 }
  - { set: users, generate: 20 }
workloads:
  - expiring: { set: cache.pages, rate: 30, ttl: 2s }
  - scan: { set: cache.pages, rps: 200, repeat: true }
  - writes: { set: users, rate: 20, mix: { insert: 1 } }
  - truncate: { set: users, start: 1s }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 2s, do: move, partition: 0, to: n2 }
