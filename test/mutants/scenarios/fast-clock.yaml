description: A fast clock expires records, and a node with a true one takes over
duration: 3s
cluster: { nodes: 2, replicas: 2, partitions: 1, max-clock-skew: 1m }
data:
  - { set: pages, generate: 0 }
workloads:
  - expiring: { set: pages, rate: 100, ttl: 10s }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  - { at: 1s, do: skew, node: n1, by: 20s, for: 500ms }
  - { at: 1500ms, do: move, partition: 0, to: n2 }
