description: A node hears that it was removed only after the partition has moved back to it
cluster: { nodes: 2, replicas: 1, partitions: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 20 }
faults:
  - { at: 500ms, do: move, partition: 0, to: n2 }
  - { when: { machine: migration, state: cleanup }, do: cut, from: coordinator, to: n1, for: 1s }
  - { at: 1s, do: move, partition: 0, to: n1 }
