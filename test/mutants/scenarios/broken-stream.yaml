description: A scan's stream breaks in the middle of a partition
cluster: { nodes: 2, replicas: 2, partitions: 1 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, start: 100ms }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 0s, do: bandwidth, from: n1, to: client, limit: 200KB, for: 1s }
  - { when: { scan: 30% }, do: reset, between: [client, n1] }
