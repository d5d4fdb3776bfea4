name: zone-outage
description: Kills both nodes of one zone while partitions move, then cuts off another zone
cluster: { nodes: 6, replicas: 2, partitions: 32, zones: [a, b, c] }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 1s, do: add-node, zone: c }
  - { when: { machine: migration, state: handoff }, do: fail-zone, zone: a, for: 2s }
  - { at: 7s, do: fail-zone, zone: b, how: isolate, for: 2s }
