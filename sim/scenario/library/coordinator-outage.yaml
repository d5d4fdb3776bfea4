name: coordinator-outage
description: Kills the coordinator in mid-migration, and a node while it is down
cluster: { nodes: 4, replicas: 3, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.5s, do: add-node }
  - { when: { machine: migration, state: copying }, do: kill, node: coordinator, for: 2s }
  - { at: 2s, do: kill, node: n1, for: 2s }
