description: A set with a sort key and local indexes is read in pages, beside writes and a move
duration: 4s
cluster: { nodes: 2, replicas: 2, partitions: 1 }
data:
  - { set: users, generate: 1 }
workloads:
  - sorted: { keys: 2 }
faults:
  - { at: 1s, do: move, partition: 0, to: n1 }
  - { at: 2s, do: move, partition: 0, to: n2 }
