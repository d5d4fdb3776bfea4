name: clock-jump
description: One node's clock jumps an hour ahead and back; records must expire on time all the same
duration: 6s
cluster: { nodes: 3, replicas: 2, partitions: 8 }
data:
  - { set: pages, generate: 0 }
workloads:
  - expiring: { set: pages, rate: 40, ttl: 2s }
  - scan: { set: pages, rps: 100, repeat: true }
faults:
  - { at: 1500ms, do: skew, node: n1, by: 1h, for: 1s }
