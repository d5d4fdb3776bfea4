name: isolated-primary
description: Cuts a primary off from the cluster, while clients with an old map still reach it
cluster: { nodes: 4, replicas: 3, partitions: 32 }
data:
  - { set: users, generate: 2000 }
workloads:
  - scan: { set: users, rps: 1000, repeat: true }
  - writes: { set: users, rate: 100 }
  - reads: { set: users, rate: 100 }
faults:
  - { at: 0.5s, do: isolate, node: primary, partition: 0, except: [client], for: 4s }
  - { at: 0.5s, do: cut, from: coordinator, to: client, for: 3s }
