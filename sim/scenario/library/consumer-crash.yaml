name: consumer-crash
description: Crashes and slows a paging consumer while partitions move; it resumes from its cursor
cluster: { nodes: 3, replicas: 2, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, page: 300, save-every: 70 }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { when: { scan: 10% }, do: add-node }
  - { when: { scan: 30% }, do: crash-consumer, for: 300ms }
  - { when: { scan: 50% }, do: slow-consumer, by: 5ms, for: 500ms }
  - { when: { scan: 80% }, do: crash-consumer }
