name: older-folder
description: Puts back an older copy of a node's folder while the other holder is down
duration: 12s
cluster: { nodes: 2, replicas: 2, partitions: 4, storage: disk, min-copies: 2 }
data:
  - { set: users, generate: 100 }
workloads:
  - writes: { set: users, rate: 30 }
  - reads: { set: users, rate: 30 }
faults:
  - { at: 500ms, do: snapshot, node: n1 }
  - { at: 2s, do: kill, node: n2, for: 6s }
  - { at: 2500ms, do: roll-back, node: n1 }
