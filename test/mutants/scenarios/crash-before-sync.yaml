description: A backup crashes just before a sync ends, and is repaired at once
duration: 3s
cluster: { nodes: 2, replicas: 2, partitions: 1, storage: disk }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 20 }
faults:
  - { at: 0s, do: restart, node: backup, partition: 0, unsynced: true, every: 700ms }
