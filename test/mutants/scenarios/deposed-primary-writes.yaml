description: A deposed primary reaches its old backup again, while some clients still write to it
cluster: { nodes: 2, replicas: 2, partitions: 1, min-copies: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 50, mix: { insert: 1 } }
  # These give up before they would ask for a new map, so they stay with n1.
  - writes: { set: users, rate: 20, mix: { insert: 1 }, timeout: 1s }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 500ms, do: cut, between: [coordinator, client], for: 4s }
  - { at: 500ms, do: cut, between: [coordinator, n1], for: 4s }
  - { at: 500ms, do: cut, between: [n1, n2], for: 3s }
