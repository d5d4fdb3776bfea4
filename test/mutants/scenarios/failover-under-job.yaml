description: A primary dies under a job, while its backup's answers are slow to reach it
cluster: { nodes: 2, replicas: 2, partitions: 16 }
data:
  - { set: users, generate: 400 }
workloads:
  - job: { set: users, rps: 100 }
faults:
  - { at: 0s, do: delay, from: n2, to: n1, by: 200ms }
  - { at: 1100ms, do: kill, node: n1, for: 1s }
  - { at: 2900ms, do: add-node }
