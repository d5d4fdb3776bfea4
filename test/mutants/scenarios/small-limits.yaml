description: Frames, batches and the pages on disk hold a few rows each
duration: 2s
cluster: { nodes: 2, replicas: 2, partitions: 2, storage: disk, limits: small }
data:
  - { set: users, generate: 100 }
workloads:
  - scan: { set: users, repeat: 2 }
  - writes: { set: users, rate: 30 }
faults:
  - { at: 500ms, do: add-node }
