description: A deposed primary gets its backup's old answers late, while some clients still read from it
cluster: { nodes: 2, replicas: 2, partitions: 1, min-copies: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 50, mix: { put: 1 } }
  # These give up before they would ask for a new map, so they stay with n1.
  - reads: { set: users, rate: 50, timeout: 1s }
  - scan: { set: users, repeat: true }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 500ms, do: cut, between: [coordinator, client], for: 4s }
  - { at: 500ms, do: cut, between: [coordinator, n1], for: 4s }
  - { at: 500ms, do: cut, from: n2, to: n1, for: 3s }
