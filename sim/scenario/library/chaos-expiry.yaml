name: chaos-expiry
description: Records expire and are swept, and a set is truncated, under chaos
duration: 20s
cluster:
  nodes: 4
  replicas: 2
  partitions: 16
  storage: by-seed
  # Chaos skews clocks by up to two minutes, and records must expire in order all the same.
  max-clock-skew: 5m
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
namespaces:
  cache: { default-ttl: 2s }
data:
  - { set: cache.pages, generate: 50 }
  - { set: cache.carts, generate: 50 }
workloads:
  - expiring: { set: cache.pages, rate: 25, ttl: 3s, clients: 1 }
  - scan: { set: cache.pages, rps: 50, repeat: true }
  - writes: { set: cache.carts, rate: 5, clients: 1 }
  - truncate: { set: cache.carts, start: 8s }
faults:
  - { do: chaos }
