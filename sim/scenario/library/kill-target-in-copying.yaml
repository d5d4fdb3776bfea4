name: kill-target-in-copying
description: Kills a migration's target as the migration enters copying
cluster: { nodes: 4, replicas: 3, partitions: 32, storage: by-seed }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.5s, do: add-node }
  - { when: { machine: migration, state: copying }, do: kill, node: target, for: 1s }
