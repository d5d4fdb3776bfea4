description: Records are deleted while a backup is away, which then catches up and leads
cluster: { nodes: 2, replicas: 2, partitions: 1, min-copies: 1 }
data:
  - { set: users, generate: 500 }
workloads:
  - writes: { set: users, rate: 20, mix: { delete: 1 } }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 500ms, do: pause, node: n2, for: 2s }
  - { at: 3s, do: move, partition: 0, to: n2 }
