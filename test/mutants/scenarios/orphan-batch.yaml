description: An epoch ends with a batch that only one backup has, and that backup later leads
cluster: { nodes: 3, replicas: 3, partitions: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 50, mix: { insert: 1 } }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 500ms, do: pause, node: n3, for: 3s }
  - { at: 2.5s, do: kill, node: n1, for: 1s }
