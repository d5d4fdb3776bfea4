description: The only copy moves, and neither its source nor the clients hear of that
cluster: { nodes: 2, replicas: 1, partitions: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 50, mix: { put: 1 } }
  - reads: { set: users, rate: 50 }
faults:
  - { at: 500ms, do: cut, between: [coordinator, client], for: 4s }
  - { at: 500ms, do: move, partition: 0, to: n2 }
  - { when: { machine: migration, state: cleanup }, do: cut, from: coordinator, to: n1, for: 4s }
