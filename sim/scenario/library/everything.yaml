name: everything
description: Every feature on disks under chaos, in a mix that the seed chooses
duration: 10s
cluster:
  nodes: 4
  replicas: 2
  partitions: 8
  storage: disk
  migration: { chunk-size: 2048, copy-bandwidth: 400KB }
namespaces:
  cache: { default-ttl: 2s }
pools:
  small: { max-executor-pool-size: 1, max-thread-count: 2 }
data:
  - { set: users, generate: 80 }
# One set takes the scans, the jobs, the backup and the writes together, so that they contend.
workloads:
  - scan: { set: users, rps: 25, repeat: true }
  - writes: { set: users, rate: 10, lasting-ttl: true }
  - reads: { set: users, rate: 6 }
faults:
  - { do: chaos }
  # The mix above may leave these out, and every seed must try disks, migrations and retries.
  - { do: chaos, kinds: [kill, restart], count: 2 }
  - { do: chaos, kinds: [add-node, move], count: 1 }
  - { do: chaos, kinds: [lose-reply], count: 2 }
variations:
  - { chance: 60%, cluster: { limits: small } }
  - { chance: 35%, cluster: { disk-sync: 20ms } }
  - { chance: 25%, cluster: { replicas: 3 } }
  - { chance: 25%, cluster: { partitions: 2 } }
  - { chance: 10%, cluster: { storage: memory } }
  - chance: 20%
    cluster: { coordinators: 2 }
    faults: [{ do: chaos, kinds: [lose-lease], count: 1 }]
  - chance: 30%
    faults: [{ do: chaos, kinds: [damage, fill-disk], count: 2 }]
  - chance: 40%
    workloads:
      - scan:
          {
            set: users,
            where: "age >= 60 or _count % 2 == 1",
            bins: [_count],
            rps: 8,
            repeat: true,
          }
      - scan: { set: users, modified-after: 2s, start: 5s, rps: 40 }
      - count: { set: users, where: "age between 30 and 50", every: 4s }
  - chance: 50%
    workloads:
      - scan: { set: users, segment: 1/2, page: 15, priority: low, rps: 10, repeat: true }
      - scan: { set: users, match: "*[13]", pool: small, rps: 5, repeat: true }
      - gets: { set: users, keys: 4, pause: 3s, pool: small }
  # Without a rate, only the limits on frames and steps hold these back.
  - chance: 40%
    workloads:
      - scan: { set: users, start: 3s, repeat: 2 }
      - job: { set: users, start: 4s, where: "age >= 40" }
  - chance: 60%
    workloads: [{ job: { set: users, rps: 20, repeat: true } }]
  - chance: 25%
    workloads: [{ job: { set: users, rps: 20, start: 2s, as: lua } }]
  - chance: 15%
    workloads:
      - job: { set: users, rps: 10, start: 1s, abort-after: 3s }
      - steer: { set: users, priority: high, start: 2s }
      - configure: { settings: { single-query-threads: 2 }, start: 3s }
  - chance: 15%
    workloads: [{ truncate: { set: users, start: 7s } }]
  - chance: 55%
    workloads: [{ backup: { set: users, rps: 20, repeat: true, crash-chance: 2% } }]
  - chance: 40%
    data: [{ set: cache.pages, generate: 20 }]
    workloads:
      - expiring: { set: cache.pages, rate: 8, clients: 1 }
      - scan: { namespace: cache, rps: 8, repeat: true }
      - backup: { set: cache.pages, start: 4s }
  - chance: 40%
    workloads: [{ sorted: { rate: 5 } }]
  - chance: 45%
    workloads: [{ indexed: { records: 24, rate: 6 } }]
  - chance: 40%
    workloads: [{ redis: { rate: 5 } }]
  - chance: 35%
    data: [{ set: devices, generate: 30 }]
    workloads: [{ aerospike: { set: devices, rate: 3, clients: 1, page: 4 } }]
  - chance: 25%
    workloads: [{ dynamodb: { keys: 3, rate: 4 } }]
  - chance: 10%
    workloads: [{ redis-backup: { members: 12, rate: 10, crash-chance: 3% } }]
  # Time jumps past the minute for which writes and tombstones are remembered.
  - chance: 15%
    cluster: { max-clock-skew: 2m }
    faults: [{ at: 3s, do: skew, node: n1, by: 90s, for: 3s, optional: true }]
  - chance: 15%
    faults: [{ at: 4s, do: index-lag, by: 1500ms, for: 3s, optional: true }]
  - { chance: 15%, cluster: { zones: [a, b] } }
  # Low enough that writes are refused, and their retries too.
  - { chance: 15%, cluster: { quota: { read: 400, write: 30 } } }
  - chance: 10%
    cluster: { settings: { scan-max-active: 3 } }
    workloads: [{ steer: { set: users, abort: true, start: 4s } }]
