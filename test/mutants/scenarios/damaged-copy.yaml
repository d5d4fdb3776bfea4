description: A primary's disk loses a page
duration: 3s
cluster: { nodes: 3, replicas: 2, partitions: 1, storage: disk }
data:
  - { set: users, generate: 100 }
workloads:
  - scan: { set: users, rps: 100, repeat: true }
faults:
  - { at: 500ms, do: damage, node: primary, partition: 0, missing: true, for: 100ms }
