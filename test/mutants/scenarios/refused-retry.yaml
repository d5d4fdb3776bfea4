name: refused-retry
description: The lead moves while batches are in flight, and a quota refuses most retries
duration: 3s
cluster:
  { nodes: 2, replicas: 2, partitions: 1, storage: disk, disk-sync: 50ms, quota: { write: 15 } }
data:
  - { set: users, generate: 8 }
workloads:
  # New maps reach the clients late, so only the node's answer tells them of the doubt.
  - writes: { set: users, rate: 80, mix: { insert: 1 } }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 1s, do: delay, from: coordinator, to: client, by: 300ms, for: 2s }
  - { at: 1500ms, do: move, partition: 0, to: n2 }
  - { at: 2200ms, do: move, partition: 0, to: n1 }
