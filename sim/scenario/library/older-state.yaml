name: older-state
description: Restarts the coordinator from a copy of its state that is older than a join and a drain
duration: 8s
cluster: { nodes: 3, replicas: 2, partitions: 16 }
data:
  - { set: users, generate: 300 }
workloads:
  - writes: { set: users, rate: 30 }
  - scan: { set: users, rps: 200, repeat: true }
faults:
  - { at: 0s, do: snapshot, node: coordinator }
  - { at: 500ms, do: add-node }
  - { at: 1500ms, do: drain, node: n1 }
  - { at: 4s, do: roll-back, node: coordinator }
