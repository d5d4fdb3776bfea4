name: chaos-redis-backup
description: Redis keys are backed up while they change, and restored over later ones, under chaos
duration: 8s
cluster:
  nodes: 4
  replicas: 2
  partitions: 8
  storage: by-seed
data:
  - { set: users, generate: 50 }
workloads:
  - redis-backup: { crash-chance: 3% }
  - scan: { set: users, rps: 25, repeat: true }
faults:
  - { do: chaos }
