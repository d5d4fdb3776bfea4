name: valkey-chaos
description: On a real valkey cluster. Scans, reads and writes under faults that the seed draws
duration: 20s
cluster: { system: valkey, nodes: 4 }
data:
  - { set: users, generate: 1000 }
workloads:
  - scan: { set: users, rps: 300, repeat: true }
  - writes: { set: users, rate: 50 }
  - reads: { set: users, rate: 50 }
faults:
  - { do: chaos }
