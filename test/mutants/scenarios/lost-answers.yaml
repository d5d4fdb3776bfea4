description: Writes are applied but not answered, so their clients send them again
cluster: { nodes: 2, replicas: 2, partitions: 1 }
data:
  - { set: users, generate: 200 }
workloads:
  - writes: { set: users, rate: 20, mix: { increment: 1 } }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 500ms, do: cut, from: n1, to: client, for: 2s }
