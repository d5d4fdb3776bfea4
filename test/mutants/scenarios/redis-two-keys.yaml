description: Redis transactions span a slow node and a fast one, while their gateway is killed and frozen
duration: 12s
cluster: { nodes: 2, replicas: 1, partitions: 16 }
workloads:
  - redis: { members: 3, rate: 40 }
faults:
  - { at: 0s, do: delay, from: redis, to: n1, by: 60ms, for: 12s }
  - { at: 1s, do: kill, node: redis, for: 200ms }
  - { at: 2500ms, do: kill, node: redis, for: 200ms }
  - { at: 4s, do: pause, node: redis, for: 1500ms }
  - { at: 6s, do: pause, node: redis, for: 1500ms }
  - { at: 8s, do: kill, node: redis, for: 200ms }
  - { at: 10s, do: kill, node: redis, for: 200ms }
