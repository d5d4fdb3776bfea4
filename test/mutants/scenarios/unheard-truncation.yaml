description: A node hears of a truncation only after its caller has given up
duration: 9s
cluster: { nodes: 2, replicas: 1, partitions: 2 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 40 }
  - reads: { set: users, rate: 40 }
  - truncate: { set: users, start: 1s }
faults:
  - { at: 900ms, do: delay, from: coordinator, to: n1, by: 6s, for: 6s }
