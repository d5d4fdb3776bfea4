name: chaos-failover
description: Coordinators lose their leases, lead side by side and return with an older state, under chaos
duration: 20s
cluster: { nodes: 4, replicas: 2, partitions: 16, storage: by-seed, coordinators: 3 }
data:
  - { set: users, generate: 200 }
workloads:
  - scan: { set: users, rps: 100, repeat: true }
  - writes: { set: users, rate: 20 }
  - reads: { set: users, rate: 10 }
faults:
  - { do: chaos, count: 5 }
  - { do: chaos, kinds: [lose-lease], count: 2 }
  - { do: chaos, kinds: [roll-back], count: 1 }
  - { at: 3s, do: pause, node: coordinator, for: 4s, safe: true, optional: true }
