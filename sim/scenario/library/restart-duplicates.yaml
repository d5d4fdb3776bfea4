name: restart-duplicates
description: Shows how starting a broken scan again delivers records twice
cluster: { nodes: 3, replicas: 2, partitions: 4 }
data:
  - { set: users, generate: 4000 }
workloads:
  - scan: { set: users, rps: 2000, strategy: restart }
faults:
  - { when: { scan: 10% }, do: kill, node: primary, partition: 0, for: 1s }
expect: { violation: duplicate-record }
