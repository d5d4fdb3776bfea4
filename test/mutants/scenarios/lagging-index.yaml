description: Global indexes are built beside writes, and lag until the end
duration: 8s
cluster: { nodes: 2, replicas: 2, partitions: 2 }
data:
  - { set: users, generate: 1 }
workloads:
  - indexed: { rate: 60, truncate: false }
faults:
  - { at: 5s, do: index-lag, by: 1500ms }
