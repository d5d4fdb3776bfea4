name: kill-during-handoff
description: Adds a node, pauses a source in handoff, kills a node in mid-scan, and cuts a link
cluster: { nodes: 3, replicas: 2, partitions: 256 }
data:
  - { set: users, generate: 20000 }
workloads:
  - scan: { set: users, rps: 2000 }
  - writes: { set: users, rate: 200 }
faults:
  - { at: 1s, do: add-node }
  - { when: { machine: migration, state: handoff }, do: pause, node: source, for: 2s }
  - { when: { scan: 60% }, do: kill, node: n2, for: 3s }
  - { at: 9s, do: cut, between: [n1, n3], for: 2s }
