description: A copy is dropped under a stream that is pushed back, and the client has no new map
cluster: { nodes: 2, replicas: 1, partitions: 1 }
data:
  # More than the link holds.
  - { set: users, generate: 12000 }
workloads:
  - scan: { set: users, start: 10ms }
faults:
  - { at: 0s, do: bandwidth, from: n1, to: client, limit: 500KB, for: 1s }
  - { at: 100ms, do: cut, between: [coordinator, client], for: 2s }
  - { at: 100ms, do: move, partition: 0, to: n2 }
