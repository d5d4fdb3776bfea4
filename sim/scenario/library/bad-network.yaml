name: bad-network
description: Delays, throttles, resets and drops traffic, and skews clocks, during a scale-out
cluster: { nodes: 4, replicas: 3, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.2s, do: add-node }
  - { at: 0.3s, do: delay, between: [n1, n2], by: 150ms, for: 2s }
  - { at: 0.3s, do: bandwidth, to: n3, limit: 100KB, for: 2s }
  - { at: 0.5s, do: skew, node: n2, by: -30s, for: 2s }
  - { at: 0.6s, do: reset, node: client, every: 500ms, times: 4 }
  - { at: 1s, do: drop, method: Replicate, count: 5, for: 1s }
  - { at: 1.5s, do: fail, method: Exchange, count: 3, for: 1s }
