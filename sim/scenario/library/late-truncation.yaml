name: late-truncation
description: The coordinator stalls while a truncation is on its way; later writes must survive
duration: 9s
cluster: { nodes: 3, replicas: 2, partitions: 8 }
data:
  - { set: users, generate: 50 }
workloads:
  - writes: { set: users, rate: 40 }
  - reads: { set: users, rate: 40 }
  - truncate: { set: users, start: 1s }
faults:
  # The permit has come back, and the command has yet to arrive.
  - { at: 0s, do: delay, from: client, to: coordinator, by: 200ms }
  - { at: 1300ms, do: pause, node: coordinator, for: 6s }
