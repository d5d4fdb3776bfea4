description: A coordinator goes on leading without its lease, and then a node dies
cluster: { nodes: 3, replicas: 2, partitions: 4, coordinators: 2 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 5 }
faults:
  - { at: 0s, do: lose-lease }
  - { at: 1s, do: kill, node: n1 }
expect: { finish-unhealed: true }
