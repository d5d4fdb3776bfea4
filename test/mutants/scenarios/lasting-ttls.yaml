description: A job and a backup meet records that expire in some days
duration: 3s
cluster: { nodes: 2, replicas: 2, partitions: 2 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 20, lasting-ttl: true }
  - job: { set: users, start: 1s }
  - backup: { set: users, start: 2s }
faults:
  - { at: 1s, do: add-node }
