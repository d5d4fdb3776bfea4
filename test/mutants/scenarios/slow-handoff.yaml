description: Writes arrive while the answer to the end of a copy is on its way
cluster: { nodes: 2, replicas: 1, partitions: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 50, mix: { insert: 1 } }
faults:
  - { at: 400ms, do: delay, from: n2, to: n1, by: 200ms, for: 1s }
  - { at: 500ms, do: move, partition: 0, to: n2 }
