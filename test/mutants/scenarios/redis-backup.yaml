description: Redis keys are backed up while they change, and restored over later ones
duration: 3s
cluster: { nodes: 2, replicas: 2, partitions: 2 }
data:
  - { set: users, generate: 1 }
workloads:
  - redis-backup: { rate: 500 }
