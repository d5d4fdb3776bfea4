name: chaos-jobs
description: Two jobs at once add 1 to every record, as operations and as Lua, beside client increments
duration: 10s
cluster:
  nodes: 4
  replicas: 3
  partitions: 16
  storage: by-seed
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
data:
  - { set: users, generate: 120 }
workloads:
  - job: { set: users, rps: 40, repeat: true }
  - job: { set: users, rps: 25, repeat: true, as: lua }
  - writes: { set: users, rate: 15, mix: { increment: 1 } }
faults:
  - { do: chaos }
