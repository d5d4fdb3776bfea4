description: Redis transactions and pipelines span a slow node and a fast one, while their gateway is killed and frozen
duration: 9s
cluster: { nodes: 2, replicas: 1, partitions: 16 }
workloads:
  - redis: { members: 3, rate: 40 }
faults:
  - { at: 0s, do: delay, from: redis, to: n2, by: 60ms, for: 3s }
  - { at: 3s, do: delay, from: redis, to: n1, by: 60ms, for: 6s }
  - { at: 2s, do: kill, node: redis, for: 200ms }
  - { at: 4500ms, do: pause, node: redis, for: 1500ms }
  - { at: 6500ms, do: kill, node: redis, for: 200ms }
  - { at: 8s, do: pause, node: redis, for: 1500ms }
