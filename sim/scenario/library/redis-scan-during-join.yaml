name: redis-scan-during-join
description: On a real redis cluster. A SCAN of each primary misses the keys of slots that move key by key
cluster: { system: redis }
data:
  - { set: users, generate: 3000 }
workloads:
  - scan: { set: users, rps: 400 }
faults:
  - { when: { scan: 20% }, do: add-node }
