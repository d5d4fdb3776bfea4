description: A primary and its backup are cut apart for good, and both still reach the coordinator
cluster: { nodes: 2, replicas: 2, partitions: 1, min-copies: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 20 }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 500ms, do: cut, between: [n1, n2] }
expect: { finish-unhealed: true }
