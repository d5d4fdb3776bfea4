description: Redis keys are changed and scanned, while answers are lost and a partition moves
duration: 5s
cluster: { nodes: 2, replicas: 2, partitions: 1 }
data:
  - { set: users, generate: 1 }
workloads:
  - redis: {}
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 1500ms, do: cut, from: n1, to: client, for: 2s }
  - { at: 4s, do: move, partition: 0, to: n2 }
