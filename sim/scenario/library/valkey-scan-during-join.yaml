name: valkey-scan-during-join
description: On a real valkey cluster. A SCAN of each primary misses the keys of slots that move, and CLUSTERSCAN does not
cluster: { system: valkey }
data:
  - { set: users, generate: 3000 }
workloads:
  - scan: { set: users, rps: 400 }
faults:
  - { when: { scan: 20% }, do: add-node }
