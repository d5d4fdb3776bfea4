name: flapping
description: Isolates a node again and again, for about as long as it takes to be suspected
cluster: { nodes: 4, replicas: 3, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.5s, do: isolate, node: n2, for: 1.5s, every: 2s, times: 3 }
