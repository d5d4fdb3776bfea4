name: full-stop
description: Kills every process at once in mid-migration, and starts them again from their disks
cluster: { nodes: 3, replicas: 2, partitions: 32, storage: disk }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  # Real processes can be slow to start, and too many writes in doubt cannot be judged.
  - writes: { set: users, rate: 100, timeout: 30s }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.5s, do: add-node }
  - { when: { machine: migration, state: handoff }, do: kill, node: coordinator, for: 2s }
  - { when: { machine: migration, state: handoff }, do: kill, node: n1, for: 1s }
  - { when: { machine: migration, state: handoff }, do: kill, node: n2, for: 2s }
  - { when: { machine: migration, state: handoff }, do: kill, node: n3, for: 3s }
  - { when: { machine: migration, state: handoff }, do: kill, node: n4, for: 2s }
