name: chaos-backup
description: Backups crash, lose unsynced writes, resume and are restored, under faults drawn from the seed
duration: 10s
cluster:
  nodes: 4
  replicas: 3
  partitions: 16
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
data:
  - { set: users, generate: 200 }
workloads:
  - backup: { set: users, rps: 70, repeat: true, crash-chance: 3% }
  - writes: { set: users, rate: 10 }
faults:
  - { when: { scan: 40% }, do: crash-consumer }
  - { do: chaos }
