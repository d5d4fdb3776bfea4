name: cut-then-kill
description: Cuts two nodes apart under writes, and then kills one of them; nothing may be lost
duration: 6s
cluster:
  nodes: 3
  replicas: 2
  partitions: 16
  # The kill comes before the copies on n3 are whole.
  migration: { chunk-size: 1024, copy-bandwidth: 10KB }
data:
  - { set: users, generate: 300 }
workloads:
  - writes: { set: users, rate: 50 }
  - scan: { set: users, rps: 200, repeat: true }
faults:
  - { at: 500ms, do: cut, between: [n1, n2] }
  - { at: 2500ms, do: kill, node: n1 }
