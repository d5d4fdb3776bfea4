name: kill-gateway
description: The Redis gateway is killed, frozen and cut off while keys are changed and scanned through it
duration: 6s
cluster: { nodes: 3, replicas: 2, partitions: 8 }
workloads:
  - redis: {}
faults:
  - { at: 500ms, do: delay, between: [redis, n1], by: 100ms, for: 1s }
  - { at: 1s, do: kill, node: redis, for: 500ms }
  - { at: 2s, do: pause, node: redis, for: 500ms }
  - { at: 3s, do: cut, from: redis, to: client, for: 1s }
  - { at: 3500ms, do: restart, node: redis }
  - { at: 4500ms, do: cut, from: redis, to: n2, for: 1s }
  - { at: 5s, do: reset, between: [client, redis] }
